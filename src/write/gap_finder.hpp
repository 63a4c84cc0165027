// The sink that finds the white space which formatting may replace.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>

#include "src/input/window.hpp"
#include "src/parse/sink.hpp"
#include "src/support/array.hpp"
#include "src/tree/name_table.hpp"
#include "src/write/layout.hpp"

namespace taut::detail {

// It looks only at where tags, comments and processing instructions stand in the source. All that lies
// between them, be it text, a CDATA section or a reference, is either white space or makes its element mixed.
// An element's gaps are noted as they come, and taken back if it turns out not to be element-only.
class GapFinder : public Sink {
 public:
  // The window must keep all of the input.
  GapFinder(const Window& window, const NameTable& names, Array<Gap>& gaps)
      : window_(window), names_(names), gaps_(gaps), open_(gaps.memory()) {}

  void declaration(const Declaration& /*declaration*/, Extent extent) { other_markup(extent); }
  void doctype(NameId /*name*/, const Doctype& /*doctype*/, Extent extent) { other_markup(extent); }
  void comment(std::string_view /*data*/, Extent extent) { other_markup(extent); }
  void processing_instruction(NameId /*target*/, std::string_view /*data*/, Extent extent) {
    other_markup(extent);
  }

  bool start_element(const StartTag& tag, Extent extent) {
    if (extent.is_reference) return true;
    make_room(1);
    const auto preserves = [&](const ParsedAttribute& one) { return preserves_space(one.name, one.value); };
    start_tag(extent.begin, extent.end, tag.empty, std::ranges::any_of(tag.attributes, preserves));
    return true;
  }

  void end_element(Extent extent) {
    if (extent.is_reference) return;
    make_room(1);
    end_tag(extent.begin, extent.end);
  }

  void finish() { other_markup({window_.limit(), window_.limit()}); }

  struct Run : Sink::Run {
    void begin_tag() { preserves = false; }
    void attribute(NameId name, const char* begin, const char* end) {
      preserves |= finder->preserves_space(name, {begin, end});
    }
    void start_element(NameId /*name*/, const char* begin, const char* end) const {
      finder->start_tag(begin, end, false, preserves);
    }
    void empty_element(NameId /*name*/, const char* begin, const char* end) const {
      finder->start_tag(begin, end, true, false);
    }
    void end_element(const char* begin, const char* end) const { finder->end_tag(begin, end); }

    GapFinder* finder;
    bool preserves;
  };

  Run begin_run(std::size_t stops) {
    make_room(stops);
    return {{}, this, false};
  }

 private:
  struct OpenElement {
    std::size_t first_gap;
    bool has_child_element;
  };

  bool preserves_space(NameId name, std::string_view value) const {
    return value == preserve_space && names_[name].qualified == xml_space;
  }

  // After this, as many tags can be taken without allocating.
  void make_room(std::size_t tags) {
    gaps_.make_room(tags);
    open_.make_room(tags);
  }

  // From the end of the last markup.
  std::string_view gap_before(const char* begin) const { return {window_.at(gap_start_), begin}; }

  void note_gap(std::size_t level) {
    constexpr std::uint64_t offset_mask = (std::uint64_t{1} << 56) - 1;
    gaps_.push_back(
        {gap_start_ & offset_mask, static_cast<std::uint8_t>(std::min(level, max_indent_levels))});
  }

  void keep_innermost_as_written() {
    gaps_.set_size(open_.back().first_gap);
    open_.pop_back();
    kept_depth_ = 1;
  }

  void before_child(const char* begin) {
    if (kept_depth_ != 0) return;
    const std::string_view gap = gap_before(begin);
    if (open_.empty()) [[unlikely]] {
      if (gap_start_ != 0 && gap.find_first_of("\r\n") == std::string_view::npos) note_gap(0);
    } else if (is_blank(gap)) {
      note_gap(open_.size());
    } else {
      keep_innermost_as_written();
    }
  }

  void other_markup(Extent extent) {
    if (extent.is_reference) return;
    make_room(1);
    before_child(extent.begin);
    gap_start_ = window_.offset_of(extent.end);
  }

  void start_tag(const char* begin, const char* end, bool empty, bool preserves) {
    before_child(begin);
    gap_start_ = window_.offset_of(end);
    if (kept_depth_ == 0 && !open_.empty()) open_.back().has_child_element = true;
    if (empty) return;
    if (kept_depth_ != 0 || preserves) {
      ++kept_depth_;
    } else {
      open_.push_back({gaps_.size(), false});
    }
  }

  void end_tag(const char* begin, const char* end) {
    if (kept_depth_ == 0 && open_.back().has_child_element && is_blank(gap_before(begin))) {
      open_.pop_back();
      note_gap(open_.size());
    } else {
      if (kept_depth_ == 0) keep_innermost_as_written();
      --kept_depth_;
    }
    gap_start_ = window_.offset_of(end);
  }

  const Window& window_;
  const NameTable& names_;
  Array<Gap>& gaps_;
  // The open elements that are element-only so far.
  Array<OpenElement> open_;
  // How many more are open inside those, and stay as written.
  std::size_t kept_depth_ = 0;
  // 0 before the first markup.
  std::uint64_t gap_start_ = 0;
};

}  // namespace taut::detail
