"""Two stand-ins for the page's cryptographic library."""

from hashlib import sha512

import rbcl
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from hearts.online.group import IDENTITY, ORDER


def _bytes(number):
    return (number % ORDER).to_bytes(32, "little")


def _number(data):
    return int.from_bytes(data, "little")


class Sodium:
    """The real group from libsodium, and real signatures from OpenSSL."""

    base = rbcl.crypto_scalarmult_ristretto255_base(_bytes(1))

    def is_point(self, data):
        return rbcl.crypto_core_ristretto255_is_valid_point(data)

    def hash_to_point(self, name):
        return rbcl.crypto_core_ristretto255_from_hash(sha512(name.encode()).digest())

    def multiply(self, scalar, point):
        return rbcl.crypto_scalarmult_ristretto255(_bytes(scalar), point)

    def combine(self, terms):
        result = IDENTITY
        for scalar, point in terms:
            if scalar % ORDER and point != IDENTITY:
                result = rbcl.crypto_core_ristretto255_add(result, self.multiply(scalar, point))
        return result

    def signer(self, seed):
        return Ed25519PrivateKey.from_private_bytes(seed).public_key().public_bytes_raw()

    def sign(self, seed, message):
        return Ed25519PrivateKey.from_private_bytes(seed).sign(message)

    def is_signed(self, signer, message, signature):
        try:
            Ed25519PublicKey.from_public_bytes(signer).verify(signature, message)
        except InvalidSignature:
            return False
        return True


class Transparent:
    """Plain numbers, in which a point gives its key away. It is quick, and hides nothing."""

    base = _bytes(1)

    def is_point(self, data):
        return _number(data) < ORDER

    def hash_to_point(self, name):
        return _bytes(_number(sha512(name.encode()).digest()))

    def multiply(self, scalar, point):
        assert 0 < scalar < ORDER
        return _bytes(scalar * _number(point))

    def combine(self, terms):
        assert all(0 <= scalar < ORDER for scalar, _ in terms)
        return _bytes(sum(scalar * _number(point) for scalar, point in terms))

    def signer(self, seed):
        return sha512(seed).digest()[:32]

    def sign(self, seed, message):
        return sha512(self.signer(seed) + message).digest()

    def is_signed(self, signer, message, signature):
        return signature == sha512(signer + message).digest()


REAL, QUICK = Sodium(), Transparent()
