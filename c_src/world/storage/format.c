#include "world/storage/format.h"

#define POLYNOMIAL 0xEDB88320U
#define STRIDE 8U

// "Slicing by 8": table k gives the effect of a byte that has k more after it. The tables are made
// afresh, in a few microseconds, as the library keeps no global state.
uint32_t sb_crc32(const uint8_t *bytes, size_t size) {
  uint32_t tables[STRIDE][256];
  for (uint32_t byte = 0; byte < 256; byte++) {
    uint32_t crc = byte;
    for (int bit = 0; bit < 8; bit++) crc = crc >> 1 ^ (crc & 1) * POLYNOMIAL;
    tables[0][byte] = crc;
  }
  for (uint32_t k = 1; k < STRIDE; k++)
    for (uint32_t byte = 0; byte < 256; byte++)
      tables[k][byte] = tables[k - 1][byte] >> 8 ^ tables[0][tables[k - 1][byte] & 0xFF];

  uint32_t crc = UINT32_MAX;
  for (; size >= STRIDE; size -= STRIDE, bytes += STRIDE) {
    uint64_t word;
    __builtin_memcpy(&word, bytes, sizeof word);
    word ^= crc;
    crc = 0;
    SB_UNROLL for (uint32_t k = 0; k < STRIDE; k++) {
      crc ^= tables[STRIDE - 1 - k][word >> 8 * k & 0xFF];
    }
  }
  for (; size > 0; size--) crc = crc >> 8 ^ tables[0][(crc ^ *bytes++) & 0xFF];
  return ~crc;
}
