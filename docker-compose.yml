# docker compose up --build --scale worker=2

x-irforge: &irforge
  build: .
  environment:
    IRFORGE_REDIS_URL: redis://redis:6379/0
    IRFORGE_STORE_URL: file:///var/lib/irforge/store
  volumes: ["store:/var/lib/irforge/store"]
  depends_on:
    redis:
      condition: service_healthy
  init: true
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  # Time for the running jobs to finish.
  stop_grace_period: 5m

services:
  api:
    <<: *irforge
    # Without a key, callers get a playground's tight limits. For the full ones:
    #   docker compose exec api irforge keys create --tenant NAME
    # Then take --public away, and every request needs a key.
    command: [irforge, api, --host, 0.0.0.0, --port, "8000", --public]
    ports: ["127.0.0.1:8000:8000"]
    networks: [published, farm]
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - import http.client as h; c = h.HTTPConnection("127.0.0.1:8000"); c.request("GET", "/readyz"); exit(c.getresponse().status != 200)
      interval: 5s
      timeout: 5s
      start_period: 30s

  worker:
    <<: *irforge
    command: [irforge, worker]
    networks: [farm]
    healthcheck:
      test: [CMD, irforge, worker, --check]
      interval: 20s
      timeout: 10s
      start_period: 30s

  redis:
    image: redis:7.4-bookworm
    user: redis
    # Only cache entries carry a TTL, so volatile-lru never evicts queued work.
    command:
      - redis-server
      - --port
      - "6379"
      - --maxmemory
      - 2gb
      - --maxmemory-policy
      - volatile-lru
      - --appendonly
      - "yes"
      - --appendfsync
      - everysec
      - --save
      - ""
    volumes: ["redis-data:/data"]
    networks: [farm]
    restart: unless-stopped
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    healthcheck:
      test: [CMD, redis-cli, -e, -p, "6379", ping]
      interval: 2s
      timeout: 3s
      start_period: 60s

networks:
  published:
  farm:
    internal: true

volumes:
  redis-data:
  store:
