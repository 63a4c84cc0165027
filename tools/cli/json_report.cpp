// Writes the results of checks as JSON.
#include "tools/cli/json_report.hpp"

#include <cerrno>
#include <nlohmann/json.hpp>
#include <system_error>

#include "tools/cli/console.hpp"

namespace taut::cli {
namespace {

constexpr std::size_t most_in_memory = std::size_t{32} << 10;

// ASCII is safe on any terminal. Bytes that are not UTF-8, as a file name may hold, become U+FFFD.
std::string json(std::optional<std::string_view> text) {
  if (!text) return "null";
  return nlohmann::json(*text).dump(-1, ' ', true, nlohmann::json::error_handler_t::replace);
}

std::string identifiers(const auto& record) {
  return R"("name": )" + json(record.name) + R"(, "public_id": )" + json(record.public_id) +
         R"(, "system_id": )" + json(record.system_id) + R"(, "offset": )" + std::to_string(record.offset);
}

const char* name_of(SkippedEntity::Kind kind) {
  if (kind == SkippedEntity::Kind::general) return "general";
  return kind == SkippedEntity::Kind::parameter ? "parameter" : "external_subset";
}

std::string error_object(const Failure& failure) {
  const auto number = [&](std::uint64_t Location::* member) {
    return failure.location ? std::to_string((*failure.location).*member) : "null";
  };
  return R"({"code": )" + json(failure.code) + R"(, "offset": )" + number(&Location::offset) +
         R"(, "line": )" + number(&Location::line) + R"(, "column": )" + number(&Location::column) +
         R"(, "message": )" + json(failure.message) + '}';
}

[[noreturn]] void fail_to_spool() {
  throw std::system_error(errno, std::generic_category(), "cannot keep the report in a temporary file");
}

}  // namespace

void JsonReport::skipped_entity(const SkippedEntity& entity) {
  skipped_entities_.add(R"({"kind": )" + json(name_of(entity.kind)) + ", " + identifiers(entity) + '}');
}

void JsonReport::notation(const Notation& notation) { notations_.add('{' + identifiers(notation) + '}'); }

void JsonReport::processing_instruction(const DtdProcessingInstruction& instruction) {
  instructions_.add(R"({"target": )" + json(instruction.target) + R"(, "data": )" + json(instruction.data) +
                    R"(, "offset": )" + std::to_string(instruction.offset) + '}');
}

void JsonReport::write(const std::string& file, const std::optional<Failure>& failure) {
  write_output(R"({"file": )" + json(file));
  if (failure) {
    write_output(R"(, "ok": false, "error": )" + error_object(*failure));
  } else {
    write_output(R"(, "ok": true, "error": null)");
    notations_.write("notations");
    instructions_.write("dtd_processing_instructions");
    skipped_entities_.write("skipped_entities");
  }
  write_output("}\n");
}

void JsonReport::List::add(std::string_view item) {
  if (earlier_ || !latest_.empty()) latest_ += ", ";
  latest_ += item;
  if (latest_.size() < most_in_memory) return;
  if (!earlier_) earlier_.reset(std::tmpfile());
  if (!earlier_ || std::fwrite(latest_.data(), 1, latest_.size(), earlier_.get()) != latest_.size() ||
      std::fflush(earlier_.get()) != 0) {
    fail_to_spool();
  }
  latest_.clear();
}

void JsonReport::List::write(std::string_view key) {
  write_output(", " + json(key) + ": [");
  if (earlier_) {
    if (std::fseek(earlier_.get(), 0, SEEK_SET) != 0) fail_to_spool();
    std::string buffer(most_in_memory, '\0');
    while (std::feof(earlier_.get()) == 0) {
      const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), earlier_.get());
      if (std::ferror(earlier_.get()) != 0) fail_to_spool();
      write_output({buffer.data(), count});
    }
  }
  write_output(latest_ + ']');
}

}  // namespace taut::cli
