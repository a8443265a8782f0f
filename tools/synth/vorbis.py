"""Encode signals as Ogg Vorbis, at a set peak and byte for byte the same on every run."""

import io
import zlib

import soundfile

from tools.synth.dsp import RATE, Signal, peak

PEAK_ATTEMPTS = 12
PAGE_HEADER_BYTES = 27
BITS_REVERSED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def encode(signal: Signal, ceiling: float, compression: float) -> bytes:
    """Encode so that the decoded peak is just under `ceiling`: a lossy codec moves peaks by a few percent."""
    gain = 0.98 * ceiling / peak(signal)
    for _ in range(PEAK_ATTEMPTS):
        stream = _compress(gain * signal, compression)
        decoded_peak = peak(soundfile.read(io.BytesIO(stream))[0])
        if decoded_peak <= ceiling:
            return _with_fixed_serial(stream)
        gain *= 0.99 * ceiling / decoded_peak
    raise RuntimeError(f"the decoded peak stays above {ceiling}")


def _compress(signal: Signal, compression: float) -> bytes:
    stream = io.BytesIO()
    channels = 1 if signal.ndim == 1 else signal.shape[1]
    with soundfile.SoundFile(
        stream, "w", RATE, channels, "VORBIS", format="OGG", compression_level=compression
    ) as file:
        # One long write can overflow the encoder's stack.
        for start in range(0, len(signal), RATE):
            file.write(signal[start : start + RATE])
    return stream.getvalue()


def _with_fixed_serial(stream: bytes) -> bytes:
    """Replace the encoder's random stream number, which would make git see every file as changed."""
    pages = bytearray(stream)
    start = 0
    while start < len(pages):
        table = start + PAGE_HEADER_BYTES
        segments = pages[table - 1]
        end = table + segments + sum(pages[table : table + segments])
        pages[start + 14 : start + 18] = (1).to_bytes(4, "little")
        pages[start + 22 : start + 26] = bytes(4)
        pages[start + 22 : start + 26] = _page_checksum(bytes(pages[start:end]))
        start = end
    return bytes(pages)


def _page_checksum(page: bytes) -> bytes:
    """Ogg's CRC is zlib's with the bits in the opposite order and no inversions."""
    mirrored = zlib.crc32(page.translate(BITS_REVERSED), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return mirrored.to_bytes(4, "big").translate(BITS_REVERSED)
