#!/bin/sh
# Usage: install-uv.sh FOLDER VERSION
#
# Puts uv at FOLDER/bin/uv, from the first source that this machine has. None of them needs root.
set -eu
folder=$1 version=$2

from_path() { found=$(command -v uv) && "$found" --version >/dev/null && mkdir -p "$folder/bin" && ln -sf "$found" "$folder/bin/uv"; }

from_pip() { python3 -m pip install --quiet --target "$folder" --only-binary :all: "uv==$version"; }

from_conda() {
  conda=$(command -v micromamba || command -v mamba || command -v conda) &&
    "$conda" create -q -y -p "$folder" --override-channels -c conda-forge uv
}

from_makers() {
  address=https://astral.sh/uv/$version/install.sh
  script=$(curl -LsSf "$address" || wget -qO- "$address") && echo "$script" | UV_UNMANAGED_INSTALL="$folder/bin" sh
}

for source in from_path from_pip from_conda from_makers; do
  rm -rf "$folder"
  if log=$($source 2>&1) && [ -x "$folder/bin/uv" ]; then exit 0; fi
  logs="${logs:-}$source: $log
"
done
echo "${logs}uv could not be installed. Install uv, pip, micromamba or curl, then try again." >&2
exit 1
