name: amerikaner
arch: ${ARCH}
version: ${VERSION}
version_schema: none
section: games
maintainer: The Amerikaner project
description: Scorekeeper for the Norwegian card game Amerikaner
recommends:
  - ca-certificates
contents:
  - src: ${BUILT}/amerikaner
    dst: /usr/bin/amerikaner
    expand: true
  - src: ${BUILT}/NOTICES.txt
    dst: /usr/share/doc/amerikaner/copyright
    expand: true
  - src: packaging/amerikaner.service
    dst: /usr/lib/systemd/system/amerikaner.service
  - src: packaging/amerikaner.default
    dst: /etc/default/amerikaner
    type: config|noreplace
  - src: CHANGELOG.md
    dst: /usr/share/doc/amerikaner/CHANGELOG.md
  - src: docs/*
    dst: /usr/share/doc/amerikaner # a trailing slash would flatten docs/pictures
scripts:
  postinstall: packaging/postinstall
  preremove: packaging/preremove
