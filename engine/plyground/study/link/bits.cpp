#include "plyground/study/link/bits.h"

#include <algorithm>
#include <bit>
#include <cassert>

#include "plyground/text/utf8.h"

namespace plyground::study {
namespace {

constexpr int kWidestNumber = 62;

int floor_log2(std::uint64_t value) { return static_cast<int>(std::bit_width(value)) - 1; }

/// How many of the values below `bound` get the shorter of its two code lengths.
std::uint64_t short_codes(std::uint64_t bound) { return (2ULL << floor_log2(bound)) - bound; }

}  // namespace

void BitWriter::bits(std::uint64_t value, int count) {
  assert(0 <= count && count <= 64);
  while (count > 0) {
    if (free_bits_ == 0) {
      bytes_ += '\0';
      free_bits_ = 8;
    }
    const int taken = std::min(count, free_bits_);
    const std::uint64_t piece = value & ((1U << taken) - 1);
    bytes_.back() = static_cast<char>(bytes_.back() | piece << (8 - free_bits_));
    value >>= taken;
    count -= taken;
    free_bits_ -= taken;
  }
}

void BitWriter::below(std::int64_t value, std::int64_t bound) {
  assert(0 <= value && value < bound);
  const int width = floor_log2(bound);
  const std::uint64_t shorter = short_codes(bound);
  if (static_cast<std::uint64_t>(value) < shorter) return bits(value, width);
  bits((value + shorter) >> 1, width);
  bits((value + shorter) & 1, 1);
}

void BitWriter::number(std::int64_t value) {
  assert(0 <= value && value <= std::int64_t{1} << kWidestNumber);
  const int width = floor_log2(value + 1);
  bits(0, width);
  flag(true);
  bits(value + 1, width);
}

void BitWriter::signed_number(std::int64_t value) {
  number(value < 0 ? -value : value);
  if (value != 0) flag(value < 0);
}

void BitWriter::text(std::string_view value) {
  number(std::ssize(value));
  // Each byte fills the free bits of the last, and starts the next.
  bytes_.append(value.size(), '\0');
  for (char* last = &bytes_.back() - value.size(); const unsigned char byte : value) {
    *last = static_cast<char>(*last | byte << (8 - free_bits_));
    *++last = static_cast<char>(byte >> free_bits_);
  }
}

std::uint64_t BitReader::bits(int count) {
  assert(0 <= count && count <= 64);
  if (!require(static_cast<std::size_t>(count) <= bits_left())) return 0;
  std::uint64_t value = 0;
  for (int done = 0; done < count;) {
    const int offset = static_cast<int>(position_ % 8);
    const int taken = std::min(count - done, 8 - offset);
    const std::uint64_t byte = static_cast<unsigned char>(bytes_[position_ / 8]);
    value |= (byte >> offset & ((1U << taken) - 1)) << done;
    done += taken;
    position_ += taken;
  }
  return value;
}

int BitReader::below(int bound) {
  if (!require(bound > 0)) return 0;
  const std::uint64_t shorter = short_codes(bound);
  std::uint64_t value = bits(floor_log2(bound));
  if (value >= shorter) value = (value << 1 | bits(1)) - shorter;
  return ok_ ? static_cast<int>(value) : 0;
}

std::int64_t BitReader::number(std::int64_t limit) {
  int width = 0;
  while (!flag() && require(width < kWidestNumber)) ++width;
  const auto value = static_cast<std::int64_t>((1ULL << width | bits(width)) - 1);
  return require(value <= limit) ? value : 0;
}

std::int64_t BitReader::signed_number(std::int64_t magnitude_limit) {
  const std::int64_t magnitude = number(magnitude_limit);
  return magnitude != 0 && flag() ? -magnitude : magnitude;
}

int BitReader::count(int limit) {
  const auto items = static_cast<std::size_t>(number(limit));
  return require(items <= bits_left()) ? static_cast<int>(items) : 0;
}

std::string BitReader::text(int max_bytes) {
  std::string value(count(max_bytes), '\0');
  if (!require(8 * value.size() <= bits_left())) return "";
  const int offset = static_cast<int>(position_ % 8);
  for (const char* from = bytes_.data() + position_ / 8; char& byte : value) {
    const unsigned low = static_cast<unsigned char>(*from++);
    const unsigned high = offset == 0 ? 0 : static_cast<unsigned char>(*from);
    byte = static_cast<char>((high << 8 | low) >> offset);
  }
  position_ += 8 * value.size();
  return require(is_utf8(value)) ? value : "";
}

bool BitReader::finished() const {
  BitReader rest = *this;
  return ok_ && bits_left() < 8 && rest.bits(static_cast<int>(bits_left())) == 0;
}

}  // namespace plyground::study
