# This image has never been built. docs/reference/status.md says what has been checked.

FROM --platform=$BUILDPLATFORM node:22-slim AS app
# The app is built against the schema and the TypeScript client, and shares files with the server.
COPY . /src
WORKDIR /src/clients/typescript
RUN npm ci --no-audit --no-fund
WORKDIR /src/web
RUN npm ci --no-audit --no-fund && npm run build

FROM --platform=$BUILDPLATFORM golang:1.26-alpine AS release
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY --from=app /src ./
ARG TARGETARCH
RUN go run ./tools/dist -out /archive "linux/$TARGETARCH" && \
    mkdir /release && tar -xzf /archive/*.tar.gz -C /release --strip-components 1

# This image has no Postgres, so it needs DATABASE_URL.
FROM alpine:3.22
RUN addgroup -g 10001 thoughtline && adduser -D -u 10001 -G thoughtline -h /data thoughtline
COPY --from=release /release/bin/thoughtline /usr/local/bin/
COPY --from=release /release/LICENSE /release/THIRD-PARTY-LICENSES.txt /usr/share/doc/thoughtline/
USER 10001:10001
ENV THOUGHTLINE_ADDR=0.0.0.0:8080 THOUGHTLINE_DATA_DIR=/data THOUGHTLINE_URL=http://127.0.0.1:8080
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s CMD ["wget", "-q", "-O", "/dev/null", "http://127.0.0.1:8080/readyz"]
ENTRYPOINT ["thoughtline"]
