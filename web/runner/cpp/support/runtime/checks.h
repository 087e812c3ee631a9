// The handlers that a checked build calls. Each reports a place once, in UBSan's words.
#pragma once

#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace {

struct Place {
  const char* file;
  uint32_t line;
  uint32_t column;
};

struct Type {
  uint16_t kind;
  uint16_t shape;  // for an integer, twice the logarithm of its bits, plus 1 if it is signed
  char name[1];

  int bits() const { return 1 << (shape >> 1); }

  /// A value that is wider than a pointer is passed by its address.
  long long read(uintptr_t value) const {
    if (bits() > 32) return *reinterpret_cast<const long long*>(value);
    const int spare = 32 - bits();
    if ((shape & 1) == 0) return value;
    return static_cast<int32_t>(value << spare) >> spare;
  }
};

/// How all the compiler's records of a check begin.
struct Check {
  Place place;
  const Type* first;
  const Type* second;
};

[[gnu::format(printf, 2, 3)]] void report(Check* check, const char* format, ...) {
  Place& place = check->place;
  if (place.file == nullptr) return;
  char text[512];
  va_list values;
  va_start(values, format);
  vsnprintf(text, sizeof text, format, values);
  va_end(values);
  fprintf(stderr, "%s:%u:%u: runtime error: %s\n", place.file, place.line, place.column, text);
  place.file = nullptr;
}

void report_overflow(Check* check, uintptr_t left, char sign, uintptr_t right) {
  const Type& type = *check->first;
  // A difference of pointers, say, has 64 bits on a judge.
  if (type.bits() == 32 && strstr(type.name, "long") != nullptr) return;
  report(check, "signed integer overflow: %lld %c %lld cannot be represented in type %s",
         type.read(left), sign, type.read(right), type.name);
}

}  // namespace

extern "C" {

void __ubsan_handle_add_overflow(Check* check, uintptr_t left, uintptr_t right) {
  report_overflow(check, left, '+', right);
}

void __ubsan_handle_sub_overflow(Check* check, uintptr_t left, uintptr_t right) {
  report_overflow(check, left, '-', right);
}

void __ubsan_handle_mul_overflow(Check* check, uintptr_t left, uintptr_t right) {
  report_overflow(check, left, '*', right);
}

void __ubsan_handle_negate_overflow(Check* check, uintptr_t value) {
  report(check, "negation of %lld cannot be represented in type %s", check->first->read(value),
         check->first->name);
}

void __ubsan_handle_divrem_overflow(Check* check, uintptr_t left, uintptr_t right) {
  if (check->first->read(right) == 0) return report(check, "division by zero");
  report_overflow(check, left, '/', right);
}

void __ubsan_handle_shift_out_of_bounds(Check* check, uintptr_t left, uintptr_t right) {
  const Type& type = *check->first;
  const long long places = check->second->read(right);
  if (places < 0) return report(check, "shift exponent %lld is negative", places);
  if (places >= type.bits()) {
    return report(check, "shift exponent %lld is too large for %d-bit type %s", places, type.bits(),
                  type.name);
  }
  report(check, "left shift of %lld by %lld places cannot be represented in type %s",
         type.read(left), places, type.name);
}

void __ubsan_handle_out_of_bounds(Check* check, uintptr_t index) {
  report(check, "index %lld out of bounds for type %s", check->second->read(index),
         check->first->name);
}

void __ubsan_handle_implicit_conversion(Check* check, uintptr_t from, uintptr_t to) {
  report(
      check, "implicit conversion from type %s of value %lld to type %s changed the value to %lld",
      check->first->name, check->first->read(from), check->second->name, check->second->read(to));
}

void __ubsan_handle_float_cast_overflow(Check* check, uintptr_t) {
  report(check, "a value of type %s is outside the range of representable values of type %s",
         check->first->name, check->second->name);
}

void __ubsan_handle_missing_return(Check* check) {
  report(check,
         "execution reached the end of a value-returning function without returning a value");
  abort();
}

}  // extern "C"
