# Sourced by the scripts that need Debian packages: which ones, and how the missing ones are installed.

build_packages=(g++ cmake ninja-build libhwy-dev libcli11-dev nlohmann-json3-dev)
test_packages=(catch2 libpugixml-dev libexpat1-dev libxml2-dev python3)
sanitizer_packages=(clang-19 libclang-rt-19-dev llvm-19)
lint_packages=(clang-format-19 clang-tidy-19 flake8 mypy re2c bison librapidxml-dev git)
packaging_packages=(git pkgconf dpkg-dev file binutils)

# Without apt, the system is taken to have the equivalents already.
install_missing() {
  command -v apt-get >/dev/null || return 0
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  ((EUID == 0)) || as_root=(sudo)
  echo "Installing the Debian packages: ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq </dev/null >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq --yes --no-install-recommends "${missing[@]}" </dev/null >&2
}
