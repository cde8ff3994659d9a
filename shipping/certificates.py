"""Runs first in the executable. Its OpenSSL would look for root certificates where the builder kept them."""

import os
from collections.abc import Iterable, MutableMapping

# Windows has no such file, and needs none: there Python reads the system's store.
SYSTEM_BUNDLES = (
    "/etc/ssl/certs/ca-certificates.crt",  # Debian, Ubuntu, Arch
    "/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem",  # Fedora, Red Hat
    "/etc/ssl/ca-bundle.pem",  # openSUSE
    "/etc/ssl/cert.pem",  # macOS
)


def name_the_bundle(variables: MutableMapping[str, str], bundles: Iterable[str]) -> None:
    if bundle := next(filter(os.path.isfile, bundles), None):
        variables.setdefault("SSL_CERT_FILE", bundle)


if __name__ == "__main__":
    name_the_bundle(os.environ, SYSTEM_BUNDLES)
