# These functions install programs. Each install_from_SOURCE takes the names that setup.sh takes.

# packages_of MANAGER PROGRAM... prints the names that a package manager has for the programs.
packages_of() {
  local manager=$1 program names=()
  shift
  for program in "$@"; do
    case $manager:$program in
      dnf:postgres) names+=(postgresql-server) ;;
      brew:postgres) names+=(postgresql@17) ;;
      *:postgres) names+=(postgresql) ;;
      apt-get:patroni) names+=(patroni python3-etcd etcd-server) ;;
      *:patroni) names+=(patroni etcd) ;;
      apt-get:chromium) names+=(chromium-headless-shell) ;;
      brew:chromium) names+=(google-chrome) ;;
      apt-get:font) names+=(fonts-dejavu-core) ;;
      conda:font) names+=(font-ttf-dejavu) ;;
      dnf:font) names+=(dejavu-sans-fonts) ;;
      *:font) names+=(ttf-dejavu) ;;
      apt-get:gcc) names+=(gcc libc6-dev) ;;
      apk:gcc) names+=(gcc musl-dev) ;;
      *) names+=("$program") ;;
    esac
  done
  echo "${names[*]}"
}

# manual_command prints the command with which a person installs the programs on this system.
manual_command() {
  local manager sudo="sudo "
  [ "$EUID" != 0 ] || sudo=
  manager=$(first_on_path apt-get dnf pacman apk brew || true)
  manager=${manager##*/}
  case $manager in
    apt-get) echo -n "${sudo}apt-get update && ${sudo}apt-get install --no-install-recommends " ;;
    dnf) echo -n "${sudo}dnf install " ;;
    pacman) echo -n "${sudo}pacman -S " ;;
    apk) echo -n "${sudo}apk add " ;;
    brew) echo -n "brew install " ;;
    *) echo -n "YOUR-PACKAGE-MANAGER install " ;;
  esac
  packages_of "$manager" "$@"
}

# quietly runs a command, and shows its output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) || fail "$output" "" "This command failed: ${*#as_root}"
}

as_root() {
  if [ "$EUID" = 0 ]; then "$@"; else sudo "$@"; fi
}

# apt_packages prints the packages of the programs, but leaves Chromium out where apt has none, as on Ubuntu.
# It passes the options in `apt_options` to apt-cache.
apt_packages() {
  local program
  for program in "$@"; do
    if [ "$program" != chromium ] || apt-cache "${apt_options[@]}" show chromium-headless-shell &>/dev/null; then
      packages_of apt-get "$program"
    fi
  done
}

# needs_playwright reports whether Chromium is among the programs and is still missing.
needs_playwright() { [[ " $* " == *" chromium "* ]] && ! has_chromium; }

install_from_apt() {
  local apt_options=()
  echo "Installing with apt-get: $*"
  # One unreachable source fails the update, but need not matter to these packages.
  as_root apt-get update -qq || true
  quietly as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends $(apt_packages "$@")
  if needs_playwright "$@"; then
    install_playwright_package
    quietly as_root env DEBIAN_FRONTEND=noninteractive "$(command -v node)" $playwright install-deps chromium-headless-shell
    install_from_playwright
  fi
}

# Without root, apt can still download and verify packages, and the libraries that they need and the
# system lacks. They are unpacked into the checkout, and none of their installation scripts runs.
install_from_unpacked_apt() {
  local state=$prefix/apt root=$prefix/unpacked archive folder libraries=
  local apt_options=(-c "$state/apt.conf")
  echo "Unpacking the system's packages into $root: $*"
  mkdir -p "$state/lists/partial" "$state/cache/archives/partial" "$root"
  cat >"$state/apt.conf" <<END
Dir::State::Lists "$state/lists";
Dir::Cache "$state/cache";
Debug::NoLocking "true";
#clear APT::Update;
END
  apt-get "${apt_options[@]}" update -qq || true
  quietly apt-get "${apt_options[@]}" install -y --no-install-recommends --download-only $(apt_packages "$@")
  for archive in "$state"/cache/archives/*.deb; do
    [ ! -f "$archive" ] || dpkg-deb --extract "$archive" "$root"
  done
  rm -r "$state"

  for folder in "$root"/{usr/,}lib/*-linux-*/{,pulseaudio}; do
    [ ! -d "$folder" ] || libraries+=${libraries:+:}$folder
  done
  wrap pgbouncer "$root/usr/sbin/pgbouncer" "LD_LIBRARY_PATH=$libraries"
  wrap chromium-headless-shell "$root/usr/lib/chromium/chromium-headless-shell" "LD_LIBRARY_PATH=$libraries"
  if needs_playwright "$@"; then
    install_from_playwright
  fi
}

install_from_conda() {
  local program
  for program in "$@"; do
    echo "Installing from conda-forge into $prefix/conda: $program"
    quietly "$conda" create -y -p "$prefix/conda/$program" --override-channels -c conda-forge "$(packages_of conda "$program")"
  done
  # Only these go on the PATH, so that the rest of an environment hides none of the system's programs.
  link_postgres "$prefix/conda/postgres/bin"
  link "$prefix/conda/gcc/bin/gcc" "$prefix/conda/curl/bin/curl"
}

# link puts those of the given programs that exist on the PATH.
link() {
  local path
  for path in "$@"; do
    if [ -x "$path" ]; then
      mkdir -p "$prefix/bin"
      ln -sf "$path" "$prefix/bin/"
    fi
  done
}

link_postgres() { link "$1"/{postgres,psql,pg_dump,pg_restore,createdb,dropdb}; }

# The tests run the manual's backup commands, but Homebrew and others keep those programs off the PATH.
link_installed_postgres() {
  local server
  if ! on_path pg_restore && server=$(find_postgres) && [[ $server != "$prefix"/* ]]; then
    link_postgres "${server%/*}"
  fi
}

playwright=tests/node_modules/playwright-core/cli.js

install_playwright_package() { [ -f $playwright ] || npm ci --prefix tests --no-audit --no-fund; }

install_from_playwright() {
  local browsers=$prefix/playwright browser remedy
  remedy=$(manual_command chromium)
  if on_path apt-get; then
    remedy="sudo $(command -v node) $PWD/$playwright install-deps chromium-headless-shell"
  fi
  install_playwright_package
  echo "Downloading Playwright's build of Chromium into $browsers"
  PLAYWRIGHT_BROWSERS_PATH=$browsers node $playwright install chromium-headless-shell ||
    fail "Chromium could not be downloaded. Put chromium or google-chrome (not a snap) on the PATH, or repeat the download:" \
      "" "  PLAYWRIGHT_BROWSERS_PATH=$browsers node $PWD/$playwright install chromium-headless-shell" ""
  browser=$(find "$browsers" -type f \( -name chrome-headless-shell -o -name headless_shell \) -print -quit)
  "$browser" --version >/dev/null ||
    fail "The downloaded Chromium does not start on this system. Run this command, then try again:" "" "  $remedy" ""
  wrap chromium-headless-shell "$browser"
}

# wrap NAME PROGRAM [VARIABLE=VALUE] puts a script on the PATH that runs the program, if that exists.
wrap() {
  [ -x "$2" ] || return 0
  mkdir -p "$prefix/bin"
  {
    echo '#!/usr/bin/env bash'
    printf '[ ! -f %q ] || export FONTCONFIG_FILE=%q\n' "$prefix/fonts.conf" "$prefix/fonts.conf"
    [ -z "$3" ] || printf 'export %q\n' "$3"
    printf 'exec %q "$@"\n' "$2"
  } >"$prefix/bin/$1"
  chmod +x "$prefix/bin/$1"
}

# use_private_font tells Chromium about a font that was installed into the checkout.
use_private_font() {
  if has_system_font || ! contains_font "$prefix/unpacked/usr/share/fonts" "$prefix/conda/font"; then
    return
  fi
  cp tools/setup/fonts.conf "$prefix/"
  [ -f "$prefix/bin/chromium-headless-shell" ] || wrap chromium-headless-shell "$(find_chromium)"
}
