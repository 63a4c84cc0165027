// One file's line of `taut check --json`.
#pragma once

#include <cstdio>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "src/stream/checker.hpp"
#include "tools/cli/failure.hpp"

namespace taut::cli {

class JsonReport final : public detail::RecordListener {
 public:
  void skipped_entity(const SkippedEntity& entity) override;
  void notation(const Notation& notation) override;
  void processing_instruction(const DtdProcessingInstruction& instruction) override;

  // To standard output.
  void write(const std::string& file, const std::optional<Failure>& failure);

 private:
  // The items of an array. A document may give any number, so all but the last few wait in a temporary file.
  class List {
   public:
    void add(std::string_view item);
    void write(std::string_view key);

   private:
    struct Closer {
      void operator()(std::FILE* file) const { std::fclose(file); }
    };

    std::unique_ptr<std::FILE, Closer> earlier_;
    std::string latest_;
  };

  List skipped_entities_;
  List notations_;
  List instructions_;
};

}  // namespace taut::cli
