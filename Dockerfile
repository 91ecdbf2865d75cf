# test/package/dockerfile.ts runs these commands without Docker, so keep paths in RUN relative.

FROM node:22-slim AS build
WORKDIR /app
COPY . .
RUN npm ci && npm prune --omit=dev && mkdir data

FROM node:22-slim
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/docs/credits.md docs/credits.md
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/assets assets
COPY --from=build /app/dist dist
COPY --from=build --chown=1000:1000 /app/data data
# The base image's "node" user.
USER 1000:1000
ENV NODE_ENV=production HEALTH_PORT=9090
VOLUME /app/data
HEALTHCHECK --start-period=60s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.HEALTH_PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["node", "dist/src/cli/wof.js"]
CMD ["start"]
