// All of taut: a strict XML 1.0 parser with its own tree.
#pragma once

#include "taut/document.hpp"
#include "taut/dom_error.hpp"
#include "taut/error.hpp"
#include "taut/export.hpp"
#include "taut/format.hpp"
#include "taut/node.hpp"
#include "taut/node_kind.hpp"
#include "taut/number.hpp"
#include "taut/options.hpp"
#include "taut/parse.hpp"
#include "taut/prolog.hpp"
#include "taut/range.hpp"
#include "taut/write.hpp"
#include "taut/write_options.hpp"
