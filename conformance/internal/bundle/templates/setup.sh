#!/bin/sh
# Gradescope runs this once, as root, when it builds the autograder.
set -eu
umask 022
here=$(dirname "$0")
{{- if or .JDK .Packages}}

export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install -y --no-install-recommends{{range .Packages}} {{.}}{{end}}{{if .JDK}} openjdk-{{.JDK}}-jdk-headless{{end}}
{{- end}}
{{- if .Requirements}}
PIP_BREAK_SYSTEM_PACKAGES=1 python3 -m pip install --{{range .Requirements}} {{shell .}}{{end}}
{{- end}}
{{template "environment.sh" .}}
[ -z "${TRENTA_CACHE:-}" ] || mkdir -p "$TRENTA_CACHE"

# The build's log then shows which guards there are, and trenta's own Java is compiled once for all submissions.
chmod +x "$here/trenta"
"$here/trenta" doctor{{if not .JDK}} || true{{end}}
