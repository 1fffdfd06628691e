#!/bin/sh
# Makes sure that the tests find a Chromium and a Firefox: by $CHROMIUM and $FIREFOX, on PATH, or installed here.
# WebKit comes only from apt; without it, its test is skipped.
set -eu

found() {
  for name; do
    if [ -n "$name" ] && command -v "$name" >/dev/null; then return 0; fi
  done
  return 1
}

can_apt() { [ "$(id -u)" = 0 ] && found apt-get; }
apt_install() { apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null; }

if ! found "${CHROMIUM:-}" chromium chromium-browser google-chrome; then
  if can_apt; then apt_install chromium; else npx playwright install chromium; fi
fi
if ! found "${CHROMIUM:-}" chromium-headless-shell && can_apt; then
  apt_install chromium-headless-shell || echo "Chromium's headless shell could not be installed, so the tests take longer." >&2
fi
if ! found "${FIREFOX:-}" firefox-esr firefox; then
  if can_apt; then apt_install firefox-esr; else npx browsers install firefox@stable --path "$PWD/.toolchain/browsers"; fi
fi
if ! { found WebKitWebDriver && found xvfb-run; } && can_apt; then
  apt_install webkit2gtk-driver xvfb xauth || echo "WebKit could not be installed, so its test is skipped." >&2
fi
