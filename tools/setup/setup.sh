#!/usr/bin/env bash
# Usage: tools/setup/setup.sh [postgres] [pgbouncer] [patroni] [chromium] [font] [gcc] [curl]
#
# Installs those of the named programs that are missing. If one of them cannot be installed here,
# it installs nothing and prints the command to run. docs/contributing/testing.md lists the sources.
#
# The scripts in this folder must also run on macOS, whose bash is version 3.2.
set -eo pipefail
cd "$(dirname "$0")/../.."

# Whatever is installed without root goes into this folder. The Makefile puts its bin/ on the PATH.
prefix=$PWD/bin/test-programs
PATH=$prefix/bin:$PATH

source tools/setup/detect.sh
source tools/setup/install.sh

fail() {
  printf '%s\n' "$@" >&2
  exit 1
}

# find_missing sets the array `missing` to those of its arguments that are not installed.
find_missing() {
  missing=()
  for program in "$@"; do
    declare -F "has_$program" >/dev/null || fail "$0 does not know the program $program."
    "has_$program" || missing+=("$program")
  done
}

# source_of prints where a program can come from on this machine, or nothing.
# conda-forge has neither PgBouncer nor Chromium.
source_of() {
  if [ -n "$apt_as_root" ]; then
    echo apt
  elif [[ $1 =~ ^(pgbouncer|chromium|font)$ ]] && on_path apt-get; then
    echo unpacked_apt
  elif [ "$1" = chromium ]; then
    echo playwright
  # Tests that start as root run Postgres as another user, who may not be able to read the checkout.
  elif [[ $1 =~ ^(postgres|font|gcc|curl)$ ]] && [ -n "$conda" ] && [ "$EUID" != 0 ]; then
    echo conda
  fi
}

link_installed_postgres
find_missing "$@"
[ ${#missing[@]} -gt 0 ] || exit 0
echo "The tests need these programs, which are missing: ${missing[*]}"

conda=$(first_on_path micromamba mamba conda || true)
apt_as_root=
if on_path apt-get && can_become_root; then
  apt_as_root=yes
fi

unavailable=()
for program in "${missing[@]}"; do
  [ -n "$(source_of "$program")" ] || unavailable+=("$program")
done
if [ ${#unavailable[@]} -gt 0 ]; then
  fail "These cannot be installed automatically here: ${unavailable[*]}. Run this command, then try again:" \
    "" "  $(manual_command "${unavailable[@]}")" ""
fi

for source in apt conda unpacked_apt playwright; do
  programs=()
  for program in "${missing[@]}"; do
    [ "$(source_of "$program")" != $source ] || programs+=("$program")
  done
  [ ${#programs[@]} = 0 ] || "install_from_$source" "${programs[@]}"
done
use_private_font

find_missing "$@"
[ ${#missing[@]} = 0 ] || fail "These were installed, but do not start or are too old: ${missing[*]}. See docs/contributing/testing.md."
