// The reader beside Expat and libxml2's reader.
#include <libxml/xmlreader.h>

#include <map>
#include <memory>
#include <stdexcept>

#include "taut/reader.hpp"
#include "tools/benchmark/parsers.hpp"
#include "tools/benchmark/suite.hpp"

namespace bench {
namespace {

// Looks at what Expat would pass to its handlers.
void read_events(std::string_view text) {
  std::size_t total = 0;
  for (taut::Reader reader = taut::Reader::from_bytes(text); reader.next();) {
    switch (reader.kind()) {
      case taut::EventKind::start_element: total += reader.name().size() + reader.attributes().size(); break;
      case taut::EventKind::end_element: total += reader.name().size(); break;
      default: total += reader.value().size();
    }
  }
  keep(total);
}

// The least depth at which there are many elements, or else that of the root's children.
int depth_of_records(std::string_view text) {
  constexpr std::size_t many = 100;
  std::map<int, std::size_t> counts;
  for (taut::Reader reader = taut::Reader::from_bytes(text); reader.next_element();) {
    ++counts[static_cast<int>(reader.depth())];
  }
  for (const auto& [depth, count] : counts) {
    if (count >= many) return depth;
  }
  return 2;
}

std::size_t read_records(std::string_view text, int depth) {
  std::size_t records = 0;
  for (taut::Reader reader = taut::Reader::from_bytes(text); reader.next_element();) {
    if (static_cast<int>(reader.depth()) != depth) continue;
    keep(reader.read_element());
    ++records;
  }
  return records;
}

std::size_t expand_records(std::string_view text, int depth) {
  const std::unique_ptr<xmlTextReader, decltype(&xmlFreeTextReader)> reader(
      xmlReaderForMemory(text.data(), static_cast<int>(text.size()), nullptr, nullptr, libxml2_same_tree),
      xmlFreeTextReader);
  std::size_t records = 0;
  int state = xmlTextReaderRead(reader.get());
  while (state == 1) {
    const bool is_record = xmlTextReaderNodeType(reader.get()) == XML_READER_TYPE_ELEMENT &&
                           xmlTextReaderDepth(reader.get()) + 1 == depth;
    if (is_record && xmlTextReaderExpand(reader.get()) != nullptr) ++records;
    state = is_record ? xmlTextReaderNext(reader.get()) : xmlTextReaderRead(reader.get());
  }
  if (state != 0) throw std::runtime_error("libxml2 refused the input");
  return records;
}

auto over(const Input& input, auto work) {
  return [&input, work] {
    for (const std::string& text : input.documents) work(text);
  };
}

}  // namespace

void run_suite(Suite& suite) {
  const std::vector<Input> inputs = suite.inputs();
  suite.table(
      "Events",
      "`taut::Reader`, asked for each event's name, attributes or value, against Expat with handlers that do "
      "nothing. Warm, from memory.");
  for (const Input& input : inputs) {
    suite.time(input.name, input.bytes, {{"taut", over(input, read_events)}, {"Expat", over(input, expat)}});
  }

  suite.table(
      "A tree for each record",
      "`Reader::read_element` against libxml2's `xmlTextReaderExpand`. The records are the elements at the "
      "least depth that has a hundred, or else the root's children.");
  for (const Input& input : inputs) {
    const std::string& first = input.documents.front();
    const int depth = depth_of_records(first);
    if (read_records(first, depth) != expand_records(first, depth))
      throw std::logic_error("the records differ");
    suite.time(input.name, input.bytes,
               {{"taut", over(input, [=](std::string_view text) { read_records(text, depth); })},
                {"libxml2", over(input, [=](std::string_view text) { expand_records(text, depth); })}});
  }
}

}  // namespace bench
