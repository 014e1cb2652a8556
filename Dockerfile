FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN go run ./internal/offline/phoneapp/pack internal/offline/phoneapp/built
RUN CGO_ENABLED=0 go build -tags phoneapp -trimpath -ldflags "-s -w" -o /out/amerikaner . && mkdir /out/data /out/tmp
RUN CGO_ENABLED=0 packaging/notices >/out/NOTICES.txt

FROM scratch
COPY --from=build --chown=65532:65532 /out/ /
# --domain needs these to trust the certificate authority.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
USER 65532:65532
ENV AMERIKANER_DATA=/data
ENV GOGC=200 GOMEMLIMIT=80MiB
VOLUME /data
EXPOSE 8052 80 443
ENTRYPOINT ["/amerikaner"]
