// The character classes and names of XML 1.0 (fifth edition) and Namespaces in XML 1.0 (third edition).
/*!re2c
  // [2] Char ::= #x9 | #xA | #xD | [#x20-#xD7FF] | [#xE000-#xFFFD] | [#x10000-#x10FFFF]
  Char = [\x09\x0A\x0D\x20-\uD7FF\uE000-\uFFFD\U00010000-\U0010FFFF];

  // [3] S ::= (#x20 | #x9 | #xD | #xA)+
  Space = [\x20\x09\x0D\x0A];
  S = Space+;

  // [4] NameStartChar ::= ":" | [A-Z] | "_" | [a-z] | [#xC0-#xD6] | [#xD8-#xF6] | [#xF8-#x2FF]
  //     | [#x370-#x37D] | [#x37F-#x1FFF] | [#x200C-#x200D] | [#x2070-#x218F] | [#x2C00-#x2FEF]
  //     | [#x3001-#xD7FF] | [#xF900-#xFDCF] | [#xFDF0-#xFFFD] | [#x10000-#xEFFFF]
  NameStartChar = [:A-Z_a-z\xC0-\xD6\xD8-\xF6\xF8-\u02FF\u0370-\u037D\u037F-\u1FFF\u200C-\u200D]
      | [\u2070-\u218F\u2C00-\u2FEF\u3001-\uD7FF\uF900-\uFDCF\uFDF0-\uFFFD\U00010000-\U000EFFFF];

  // [4a] NameChar ::= NameStartChar | "-" | "." | [0-9] | #xB7 | [#x0300-#x036F] | [#x203F-#x2040]
  NameChar = NameStartChar | [-.0-9\xB7\u0300-\u036F\u203F-\u2040];

  // [5] Name ::= NameStartChar (NameChar)*
  Name = NameStartChar NameChar*;

  // [7] Nmtoken ::= (NameChar)+
  Nmtoken = NameChar+;

  // [13] PubidChar ::= #x20 | #xD | #xA | [a-zA-Z0-9] | [-'()+,./:=?;!*#@$_%]
  PubidChar = [\x20\x0D\x0Aa-zA-Z0-9\-'()+,./:=?;!*#@$_%];

  // [NS 4] NCName ::= Name - (Char* ':' Char*)
  // re2c subtracts only character sets, so the colon is taken out of each class.
  NCName = (NameStartChar \ [:]) (NameChar \ [:])*;

  // [NS 8] PrefixedName ::= Prefix ':' LocalPart
  PrefixedName = NCName ":" NCName;
*/
