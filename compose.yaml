services:
  wof:
    build: .
    # DISCORD_TOKEN, STORE_KEY and any other settings. .env.example lists them.
    env_file: .env
    volumes:
      - data:/app/data
    restart: unless-stopped
    stop_grace_period: 20s

volumes:
  data:
