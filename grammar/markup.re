// The productions that the document and the DTD share.
/*!include:re2c "characters.re" */
/*!include:re2c "stops.re" */
/*!re2c
  // 2.11 End-of-Line Handling
  LineEnd = "\x0D" "\x0A"?;

  // [25] Eq ::= S? '=' S?
  Eq = S? "=" S?;

  Quote = ["'];
*/
