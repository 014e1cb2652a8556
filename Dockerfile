FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags "-s -w" -o /out/amerikaner . && mkdir /out/data /out/tmp

FROM scratch
COPY --from=build --chown=65532:65532 /out/ /
USER 65532:65532
ENV AMERIKANER_DATA=/data
VOLUME /data
EXPOSE 8052
ENTRYPOINT ["/amerikaner"]
