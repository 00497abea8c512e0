{{- if .JDK}}
jdk=/usr/lib/jvm/java-{{.JDK}}-openjdk-amd64
[ ! -d "$jdk" ] || export JAVA_HOME="$jdk"
{{- end}}
# Where there are no guards trenta grades as the user nobody, who can read this cache and cannot change it.
[ "$(id -u)" != 0 ] || export TRENTA_CACHE="${TRENTA_CACHE:-/var/cache/trenta}"