# One image for the web processes, the workers and beat. docs/deploy.md says how to run it.
FROM python:3.11-slim AS build
RUN python -m venv /opt/fraction-table
WORKDIR /source
COPY . .
RUN /opt/fraction-table/bin/pip install --no-cache-dir -c constraints.txt '.[oidc,postgres]'

FROM python:3.11-slim
COPY --from=build /opt/fraction-table /opt/fraction-table
RUN useradd --uid 10001 --no-create-home fractions && install -d -o fractions -m 700 /data
ENV PATH=/opt/fraction-table/bin:$PATH FRACTION_TABLE_DATA=/data PYTHONUNBUFFERED=1
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["fraction-table"]
CMD ["serve", "--lan"]
