# A school or district on one machine, behind HTTPS. docs/deploy.md says what goes in .env.
name: fraction-table

x-fraction-table: &fraction-table
  build: .
  init: true
  restart: unless-stopped
  env_file: .env
  environment:
    FRACTION_TABLE_URL: ${FRACTION_TABLE_URL:?Set it in .env, such as https://fractions.example.org}
    DATABASE_URL: postgres://fractions:${POSTGRES_PASSWORD:?Set it in .env, to letters and digits}@postgres/fractions
    REDIS_URL: redis://redis:6379/0
    # No port of these is published, so only the proxy can say whose request it is.
    FORWARDED_ALLOW_IPS: "*"
  volumes:
    - data:/data # the secret key, which every process must share, and backups

services:
  web:
    <<: *fraction-table
    deploy:
      replicas: 2
    healthcheck:
      test: ["CMD", "python", "-c", "from urllib.request import urlopen; urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 10s
      timeout: 5s
      start_period: 10m # an upgrade is made before the first answer
    depends_on:
      postgres:
        condition: service_healthy
      redis:
        condition: service_started

  worker:
    <<: *fraction-table
    command: ["worker"]
    deploy:
      replicas: 2
    depends_on:
      web:
        condition: service_healthy

  beat:
    <<: *fraction-table
    command: ["beat"]
    depends_on:
      web:
        condition: service_healthy

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: fractions
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    # An error's details and statement can quote a child's name.
    command: ["postgres", "-c", "log_error_verbosity=terse", "-c", "log_min_error_statement=panic"]
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "fractions"]
      interval: 5s
      start_period: 1m
    volumes:
      - postgres:/var/lib/postgresql/data

  redis:
    image: redis:7
    restart: unless-stopped
    command: ["redis-server", "--save", ""] # it holds nothing that can't be made again

  proxy:
    image: caddy:2
    restart: unless-stopped
    environment:
      FRACTION_TABLE_URL: ${FRACTION_TABLE_URL}
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  certificates:
  data:
  postgres:
