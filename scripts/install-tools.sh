#!/usr/bin/env bash
# Usage: scripts/install-tools.sh [test] [lint] [engines]
# Installs, with apt, whatever those make targets need and this machine lacks. Where it cannot, it
# lists what to install. When nothing is missing it does nothing.
set -euo pipefail

missing=()
reasons=()

# need <Debian package> <what it provides> <a command that succeeds if that is present...>
need() {
  local package=$1 reason=$2
  shift 2
  if [[ " ${missing[*]-} " != *" $package "* ]] && ! "$@" > /dev/null 2>&1; then
    missing+=("$package")
    reasons+=("$reason")
  fi
}

program() { need "$1" "${2:-$1} on PATH" command -v "${2:-$1}"; }
has_header() { echo "#include <$1>" | clang-19 "${@:2}" -E -; }
has_sanitizers() { echo 'int main(void) {}' | clang-19 -fsanitize=address -xc - -o /dev/null; }
has_wasm_builtins() { test -f "$(clang-19 --target=wasm32-wasi -print-libgcc-file-name)"; }

find_missing() {
  missing=()
  reasons=()
  local group
  for group in "$@"; do
    case $group in
      test)
        program git
        program clang-19
        need libclang-rt-19-dev "clang-19's sanitizer and libFuzzer runtimes" has_sanitizers
        need libsimde-dev "the SIMDe headers" has_header simde/wasm/simd128.h
        need emscripten "Emscripten's emcc on PATH, or EMCC set" command -v "${EMCC:-emcc}"
        # It is run, since Ubuntu's package is a stub that works only with snapd.
        need chromium "a working chromium on PATH, or CHROMIUM set" "${CHROMIUM:-chromium}" --version
        # A server has hardly any fonts, and the site's tests measure its layout.
        if command -v dpkg > /dev/null; then
          need fonts-inter "the site's font" dpkg -s fonts-inter
          need fonts-dejavu-core "a fallback font" dpkg -s fonts-dejavu-core
        fi
        if [[ -z ${WASI_SDK_PATH:-} ]]; then
          local or_sdk="or wasi-sdk with WASI_SDK_PATH set"
          need lld-19 "wasm-ld-19, $or_sdk" command -v wasm-ld-19
          need llvm-19 "llvm-ar-19, $or_sdk" command -v llvm-ar-19
          need wasi-libc "wasi-libc, $or_sdk" has_header wasi/api.h --target=wasm32-wasi
          need libclang-rt-19-dev-wasm32 "clang-19's wasm32 builtins, $or_sdk" has_wasm_builtins
        fi
        ;;
      lint)
        program clang-format-19
        program clang-tidy-19
        need libsimde-dev "the SIMDe headers" has_header simde/wasm/simd128.h
        ;;
      engines)
        program firefox-esr
        program webkit2gtk-driver WebKitWebDriver
        program xvfb xvfb-run
        program xauth
        ;;
      *)
        echo "There is no group '$group'; the groups are test, lint and engines." >&2
        exit 2
        ;;
    esac
  done
}

give_up() {
  echo "$1 Install these, then run make again (Debian's package is on the left):"
  for i in "${!missing[@]}"; do printf '  %-27s %s\n' "${missing[i]}" "${reasons[i]}"; done
  exit 1
} >&2

find_missing "${@:-test}"
((${#missing[@]})) || exit 0

command -v apt-get > /dev/null || give_up "Some tools are missing, and this system has no apt-get."
apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=300)
if ((EUID != 0)); then
  command -v sudo > /dev/null || give_up "Some tools are missing, and apt-get needs root or sudo."
  apt=(sudo "${apt[@]}")
fi

echo "Installing ${missing[*]}"
# One unreachable source fails the update, though the others may hold all that is needed.
"${apt[@]}" update || echo "apt-get update failed; trying with the lists that it has." >&2
"${apt[@]}" install -y --no-install-recommends "${missing[@]}" || give_up "apt-get failed."

find_missing "${@:-test}"
((${#missing[@]} == 0)) || give_up "Some tools are still missing after apt-get."
