// Validates a stretch of text and lists its stops. Compiled once for each instruction set, as TAUT_KERNEL.
//
// It calls no inline function but Highway's, since the linker could pick this build's copy for every CPU.
#include "src/simd/kernel.hpp"

#include <hwy/highway.h>

#include "gen/kernel_tables.hpp"

#ifdef TAUT_EXPECTED_TARGET
static_assert(HWY_TARGET == TAUT_EXPECTED_TARGET, "a compiler flag for this kernel is missing");
#endif

HWY_BEFORE_NAMESPACE();
namespace taut::detail {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
namespace tables = kernel_tables;

using std::size_t;
using std::uint16_t;
using std::uint64_t;
using std::uint8_t;
using Bytes = hn::ScalableTag<uint8_t>;
using Vector = hn::Vec<Bytes>;

constexpr Bytes bytes;
constexpr size_t lanes = hn::MaxLanes(bytes);
constexpr size_t block = StopList::block;
constexpr size_t parts = block / lanes;

HWY_INLINE Vector all(uint8_t byte) { return hn::Set(bytes, byte); }
HWY_INLINE Vector low_nibbles(Vector text) { return hn::And(text, all(0x0F)); }
HWY_INLINE Vector high_nibbles(Vector text) { return hn::ShiftRight<4>(text); }

HWY_INLINE Vector look_up(const uint8_t* table, Vector nibbles) {
#if HWY_TARGET == HWY_SCALAR
  return all(table[hn::GetLane(nibbles)]);
#else
  return hn::TableLookupBytes(hn::LoadDup128(bytes, table), nibbles);
#endif
}

// The members of each class differ in their low nibble, so the table holds each at that index.
HWY_INLINE auto is_in(const uint8_t* members, Vector text) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_SSE4
  // The shuffle looks at the low nibble alone, and gives 0 for a byte that is not ASCII.
  return hn::Eq(hn::TableLookupBytesOr0(hn::LoadDup128(bytes, members), text), text);
#else
  return hn::Eq(look_up(members, low_nibbles(text)), text);
#endif
}

// No struct: GCC would give its implicit constructor the default target, which cannot inline NEON's.
using Block = Vector[parts];

// One bit for each byte.
HWY_INLINE uint64_t members(const uint8_t* table, const Block& text) {
  uint64_t bits = 0;
  HWY_UNROLL(4)
  for (size_t i = 0; i < parts; ++i) {
    uint8_t stored[8] = {};
    hn::StoreMaskBits(bytes, is_in(table, text[i]), stored);
    uint64_t part = 0;
    hwy::CopyBytes<8>(stored, &part);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    part = __builtin_bswap64(part);
#endif
    bits |= part << (i * lanes);
  }
  return bits;
}

HWY_INLINE Vector load(const uint8_t* text) { return hn::LoadU(bytes, text); }

// Non-zero at a byte below 0x20 that is not in Char.
HWY_INLINE Vector illegal_controls(Vector text) {
  return hn::IfThenZeroElse(is_in(tables::legal_controls, text), hn::SaturatedSub(all(0x20), text));
}

// Non-zero at a byte that shows its sequence to be malformed or outside Char.
HWY_INLINE Vector illegal_sequences(const uint8_t* text) {
  const Vector current = load(text);
  const Vector back1 = load(text - 1);
  const Vector back2 = load(text - 2);
  // A lead of 0xC0, 0xE0 or 0xF0 and above wants a continuation 1, 2 or 3 bytes later. Each subtraction
  // leaves the top bit set for just those leads. A continuation is 10xxxxxx: its top bit is set and its
  // double's is not.
  const Vector wanted =
      hn::Or3(hn::SaturatedSub(back1, all(0xC0 - 0x80)), hn::SaturatedSub(back2, all(0xE0 - 0x80)),
              hn::SaturatedSub(load(text - 3), all(0xF0 - 0x80)));
  const Vector continuation = hn::AndNot(hn::Add(current, current), current);
  const Vector misplaced = hn::And(hn::Xor(wanted, continuation), all(0x80));

  const Vector bad_pair = hn::And(hn::And(look_up(tables::bad_pair_by_lead_high, high_nibbles(back1)),
                                          look_up(tables::bad_pair_by_lead_low, low_nibbles(back1))),
                                  look_up(tables::bad_pair_by_second_high, high_nibbles(current)));

  const auto* gap = tables::first_noncharacter;
  const auto in_last_row = hn::And(hn::Eq(back2, all(gap[0])), hn::Eq(back1, all(gap[1])));
  const Vector noncharacter = hn::IfThenElseZero(in_last_row, hn::SaturatedSub(current, all(gap[2] - 1)));
  return hn::Or3(misplaced, bad_pair, noncharacter);
}

// Writes `base` plus the index of each set bit, and some entries beyond them. Returns the end of the real
// ones.
HWY_INLINE uint16_t* append_offsets(uint16_t* out, uint64_t bits, size_t base) {
  uint16_t* const end = out + hwy::PopCount(bits);
#if HWY_TARGET == HWY_AVX3_DL
  const hn::Repartition<uint16_t, Bytes> words;
  const hn::Half<Bytes> half;
  const Vector indexes = hn::Compress(hn::Iota(bytes, 0), hn::Mask<Bytes>{bits});
  const auto bases = hn::Set(words, static_cast<uint16_t>(base));
  hn::StoreU(hn::Add(hn::PromoteTo(words, hn::LowerHalf(half, indexes)), bases), words, out);
  if (HWY_UNLIKELY(end > out + (block / 2))) {
    hn::StoreU(hn::Add(hn::PromoteTo(words, hn::UpperHalf(half, indexes)), bases), words, out + (block / 2));
  }
#else
  // Nine at a time, since a branch on the exact count would be mispredicted and few blocks have more.
  constexpr size_t batch = 9;
  do {
    HWY_UNROLL(9)
    for (size_t i = 0; i < batch; ++i) {
#ifdef __BMI__
      const size_t index = _tzcnt_u64(bits);
#else
      const size_t index = hwy::Num0BitsBelowLS1Bit_Nonzero64(bits | (uint64_t{1} << 63));
#endif
      auto offset = static_cast<uint16_t>(base + index);
      // Keeps the compiler from packing these stores into a vector, which is slower.
      asm("" : "+r"(offset));
      out[i] = offset;
      bits &= bits - 1;
    }
    out += batch;
  } while (out < end);
#endif
  return end;
}

template <bool Copies>
class Pass {
 public:
  Pass(const char* text, StopList& list, char* copy)
      : text_(reinterpret_cast<const uint8_t*>(text)),
        copy_(reinterpret_cast<uint8_t*>(copy)),
        list_(list),
        out_(list.offsets) {}

  HWY_INLINE bool run(size_t length) {
    const size_t whole_blocks = length / block;
    // A short stretch is the last.
    ahead_ = length > StopList::max_length - block ? StopList::max_length + 1 : 0;
    size_t index = 0;
    for (; index + group <= whole_blocks; index += group) {
      HWY_UNROLL(4)
      for (size_t i = 0; i < group; ++i) scan_block(index + i, block);
      note_group(index);
    }
    for (size_t i = index; i < whole_blocks; ++i) scan_block(i, block);
    scan_block(whole_blocks, length % block);
    note_group(index);
    return finish(length);
  }

 private:
  // Blocks that share one test for ASCII.
  static constexpr size_t group = 4;

  // Takes the first `count` bytes of the block.
  HWY_INLINE void scan_block(size_t index, size_t count) {
    // The next stretch then arrives while this one is parsed.
    __builtin_prefetch(text_ + (index * block) + ahead_);
    if constexpr (Copies) __builtin_prefetch(copy_ + (index * block) + ahead_);
    Block text;
    HWY_UNROLL(4)
    for (size_t i = 0; i < parts; ++i) {
      text[i] = load(text_ + (index * block) + (i * lanes));
      if constexpr (Copies) hn::StoreU(text[i], bytes, copy_ + (index * block) + (i * lanes));
      seen_ = hn::Or(seen_, text[i]);
    }
    const uint64_t taken = count == block ? ~uint64_t{0} : (uint64_t{1} << count) - 1;
    const uint64_t stops = taken & members(tables::stops, text);
    const uint64_t blanks = taken & members(tables::blanks, text);
    gather(count, [&](size_t i) { return illegal_controls(text[i]); });

    // Adding a blank's bit to the run of ones between two stops carries into the stop that ends the run.
    const uint64_t runs = taken & ~stops;
    const uint64_t sum = runs + blanks + carry_;
    carry_ = (blanks | (runs & ~sum)) >> 63;
    list_.after_blank[index] = sum;
    out_ = append_offsets(out_, stops, index * block);
  }

  HWY_INLINE void note_group(size_t first) {
    const bool is_ascii = hn::AllFalse(bytes, hn::TestBit(seen_, all(0x80)));
    not_ascii_ |= (is_ascii ? 0 : (uint64_t{1} << group) - 1) << first;
    seen_ = hn::Zero(bytes);
  }

  // Notes the non-zero results of `test` over the first `count` bytes of a block.
  template <class Test>
  HWY_INLINE void gather(size_t count, Test test) {
    HWY_UNROLL(4)
    for (size_t i = 0; i < parts; ++i) {
      const auto within = hn::FirstN(bytes, count - HWY_MIN(count, i * lanes));
      faults_ = hn::Or(faults_, count == block ? test(i) : hn::IfThenElseZero(within, test(i)));
    }
  }

  HWY_INLINE void check_sequences(size_t index, size_t count) {
    gather(count, [&](size_t i) { return illegal_sequences(text_ + (index * block) + (i * lanes)); });
  }

  // A sequence that is cut short shows at the byte after it, so that byte is checked too.
  HWY_INLINE bool finish(size_t length) {
    list_.count = static_cast<size_t>(out_ - list_.offsets);
    const size_t last = length / block;
    const uint64_t suspects = not_ascii_ | (not_ascii_ << 1);
    for (uint64_t left = suspects & ((uint64_t{1} << last) - 1); left != 0; left &= left - 1) {
      check_sequences(hwy::Num0BitsBelowLS1Bit_Nonzero64(left), block);
    }
    if ((suspects >> last) != 0) check_sequences(last, (length % block) + 1);
    return hn::AllTrue(bytes, hn::Eq(faults_, hn::Zero(bytes)));
  }

  const uint8_t* text_;
  uint8_t* copy_;
  StopList& list_;
  uint16_t* out_;
  Vector faults_ = hn::Zero(bytes);
  // The bits of every byte of the current group.
  Vector seen_ = hn::Zero(bytes);
  // A bit for each block.
  uint64_t not_ascii_ = 0;
  uint64_t carry_ = 0;
  size_t ahead_ = 0;
};

}  // namespace

HWY_FLATTEN bool kernels::TAUT_KERNEL(const char* text, size_t length, StopList& list, char* copy) {
  return copy != nullptr ? Pass<true>(text, list, copy).run(length)
                         : Pass<false>(text, list, copy).run(length);
}

}  // namespace taut::detail
HWY_AFTER_NAMESPACE();
