# These functions find out what the machine has. Each has_NAME looks where the tests will look.

on_path() { command -v "$1" >/dev/null; }

first_on_path() {
  local name
  for name in "$@"; do
    command -v "$name" && return
  done
  return 1
}

# The folders and the oldest version are those of internal/platform/postgres/embedded.
find_postgres() {
  local server version
  for server in "$(command -v postgres)" /usr/lib/postgresql/*/bin/postgres /usr/pgsql-*/bin/postgres \
    /usr/libexec/postgresql*/postgres {/opt/homebrew,/usr/local,/home/linuxbrew/.linuxbrew}/opt/postgresql*/bin/postgres; do
    version=$("$server" --version 2>/dev/null) || continue
    [[ $version =~ \)\ ([0-9]+) ]] && [ "${BASH_REMATCH[1]}" -ge 14 ] && echo "$server" && return
  done
  return 1
}

has_postgres() { find_postgres >/dev/null; }

has_pgbouncer() { "$(first_on_path pgbouncer /usr/sbin/pgbouncer)" --version &>/dev/null; }

has_curl() { on_path curl; }

has_patroni() { patroni --version &>/dev/null && etcd --version &>/dev/null; }

find_chromium() {
  first_on_path chromium-headless-shell chromium chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
}

# Ubuntu's chromium-browser is a stub that fails until the snap is installed. The snap does not suit
# either, since it has a private /tmp, through which the tests pass uploads and downloads.
has_chromium() {
  local version
  version=$("$(find_chromium)" --version 2>/dev/null) && [[ $version != *snap* ]]
}

# contains_font reports whether there is a font in one of the folders. Without one, Chromium draws no text.
contains_font() {
  [ -n "$(find "$@" \( -name '*.ttf' -o -name '*.otf' -o -name '*.ttc' \) -print -quit 2>/dev/null)" ]
}

has_system_font() { contains_font /usr/share/fonts /usr/local/share/fonts /System/Library/Fonts; }

has_font() { has_system_font || [ -f "$prefix/fonts.conf" ]; }

# Go's race detector needs a C compiler and the C library's headers, except on macOS.
has_gcc() { [[ $OSTYPE == darwin* ]] || ${CC:-gcc} -E - <<<'#include <stdlib.h>' &>/dev/null; }

# sudo may ask for a password only on a terminal, and only a member of an administrators' group.
can_become_root() {
  [ "$EUID" = 0 ] || sudo -n true 2>/dev/null || {
    [ -t 0 ] && on_path sudo && [[ " $(id -Gn) " =~ \ (sudo|admin|wheel)\  ]] &&
      sudo -v -p "Password of %p, to install them with apt-get: "
  }
}
