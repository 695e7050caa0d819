SESSION_CONFIGS = [{"name": "bids", "app_sequence": ["bids"], "num_demo_participants": 4}]
SESSION_CONFIG_DEFAULTS = {"real_world_currency_per_point": 1.0, "participation_fee": 0.0}
LANGUAGE_CODE = "en"
SECRET_KEY = "benchmark-on-loopback-only"
