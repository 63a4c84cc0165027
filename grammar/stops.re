// The characters that interrupt a run of plain text or of an attribute value. The scanners' rules are built
// from these classes, and so are the SIMD kernel's tables, which lets the parser skip such runs.
/*!re2c
  // Opens or closes markup, or starts a line end that needs rewriting.
  Stop = [<>&"'\x0D];

  // Becomes a space in an attribute value (3.3.3), and is plain elsewhere.
  Blank = [\x09\x0A];
*/
