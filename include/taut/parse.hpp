// The calls that turn XML into a tree. Each gives a whole document or throws `ParseError`, `LimitError` or
// `Cancelled`, and none opens a file or a socket because a document names one.
#pragma once

#include <cstddef>
#include <filesystem>
#include <iosfwd>
#include <span>
#include <string>
#include <string_view>

#include "taut/document.hpp"
#include "taut/export.hpp"
#include "taut/options.hpp"

namespace taut {

/// Parses decoded text, which is copied. The declared encoding does not reinterpret it.
TAUT_API Document parse_xml(std::string_view text, const ParseOptions& options = {});
/// Parses decoded text and takes the string over.
TAUT_API Document parse_xml(std::string&& text, const ParseOptions& options = {});
/// Parses decoded text. Offsets and limits count 16-bit units.
TAUT_API Document parse_xml(std::u16string_view text, const ParseOptions& options = {});
inline Document parse_xml(const char* text, const ParseOptions& options = {}) {
  return parse_xml(std::string_view(text), options);
}
inline Document parse_xml(std::u8string_view text, const ParseOptions& options = {}) {
  return parse_xml(std::string_view(reinterpret_cast<const char*>(text.data()), text.size()), options);
}

/// Parses encoded bytes, whose byte-order mark and declaration name the encoding.
TAUT_API Document load_bytes(std::string_view bytes, const ParseOptions& options = {});
inline Document load_bytes(std::span<const std::byte> bytes, const ParseOptions& options = {}) {
  return load_bytes(std::string_view(reinterpret_cast<const char*>(bytes.data()), bytes.size()), options);
}
/// As `load_bytes`. Throws `std::filesystem::filesystem_error` if the file cannot be read.
TAUT_API Document load_file(const std::filesystem::path& path, const ParseOptions& options = {});
/// As `load_bytes`, to the end of the stream. Throws `std::ios_base::failure` if the stream fails.
TAUT_API Document load_stream(std::istream& stream, const ParseOptions& options = {});

/// Parses element content with the namespace bindings that `context` has now, and without its DTD. Gives a
/// detached fragment in the context's document. Throws `std::invalid_argument` if `context` is not an
/// element.
TAUT_API Node parse_xml_fragment(std::string_view text, Node context, const ParseOptions& options = {});
TAUT_API Node parse_xml_fragment(std::u16string_view text, Node context, const ParseOptions& options = {});

/// As `parse_xml`, but the root must be `svg` in the SVG namespace.
TAUT_API Document parse_svg(std::string_view text, const ParseOptions& options = {});
TAUT_API Document parse_svg(std::u16string_view text, const ParseOptions& options = {});

/// As a browser's DOMParser: a `ParseError` becomes a document whose root is `parsererror`. Throws
/// `std::invalid_argument` unless the type is `text/xml`, `application/xml`, `application/xhtml+xml` or
/// `image/svg+xml`.
TAUT_API Document parse_from_string(std::string_view text, std::string_view mime_type,
                                    const ParseOptions& options = {});
TAUT_API Document parse_from_string(std::u16string_view text, std::string_view mime_type,
                                    const ParseOptions& options = {});

}  // namespace taut
