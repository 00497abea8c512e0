# Written by trenta package. The check is green when the work passes.
name: trenta

on:
  push:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  grade:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
{{- if .JDK}}
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "{{.JDK}}"
{{- end}}
{{- if .Packages}}
      - name: Install the language
        run: sudo apt-get update && sudo apt-get install -y --no-install-recommends{{range .Packages}} {{.}}{{end}}
{{- end}}
{{- if .Requirements}}
      - name: Install the allowed packages
        working-directory: /
        run: |
          sudo PIP_BREAK_SYSTEM_PACKAGES=1 python3 -m pip install --{{range .Requirements}} {{shell .}}{{end}}
{{- end}}
      - name: Grade
        run: |
          kit="$RUNNER_TEMP/trenta"
          mv .trenta "$kit"
          echo "{{.Checksum}}  $kit/trenta" | sha256sum --check --quiet
          chmod +x "$kit/trenta"
          # The report quotes the program's output, which the runner must not obey.
          token=$(cat /proc/sys/kernel/random/uuid)
          echo "::stop-commands::$token"
          trap 'echo "::$token::"' EXIT
          "$kit/trenta" autograde "$kit" . --format full --color always
