#!/bin/sh
# Gradescope runs this once, as root, when it builds the autograder.
set -eu
here=$(dirname "$0")
{{- if .Packages}}

export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install -y --no-install-recommends{{range .Packages}} {{.}}{{end}}
{{- end}}

# The build's log then shows which guards there are, and trenta's own Java is compiled once for all submissions.
chmod +x "$here/trenta"
"$here/trenta" doctor{{if not .Java}} || true{{end}}
