// Generated from grammar/xpath.y by tools/regenerate. Do not edit.
/* A Bison parser, made by GNU Bison 3.8.2.  */

/* Bison interface for Yacc-like parsers in C

   Copyright (C) 1984, 1989-1990, 2000-2015, 2018-2021 Free Software Foundation,
   Inc.

   This program is free software: you can redistribute it and/or modify
   it under the terms of the GNU General Public License as published by
   the Free Software Foundation, either version 3 of the License, or
   (at your option) any later version.

   This program is distributed in the hope that it will be useful,
   but WITHOUT ANY WARRANTY; without even the implied warranty of
   MERCHANTABILITY or FITNESS FOR A PARTICULAR PURPOSE.  See the
   GNU General Public License for more details.

   You should have received a copy of the GNU General Public License
   along with this program.  If not, see <https://www.gnu.org/licenses/>.  */

/* As a special exception, you may create a larger work that contains
   part or all of the Bison parser skeleton and distribute that work
   under terms of your choice, so long as that work isn't itself a
   parser generator using the skeleton or a modified version thereof
   as a parser skeleton.  Alternatively, if you modify or redistribute
   the parser skeleton itself, you may (at your option) remove this
   special exception, which will cause the skeleton and the resulting
   Bison output files to be licensed under the GNU General Public
   License without this special exception.

   This special exception was added by the Free Software Foundation in
   version 2.2 of Bison.  */

/* DO NOT RELY ON FEATURES THAT ARE NOT DOCUMENTED in the manual,
   especially those whose name start with YY_ or yy_.  They are
   private implementation details that can be changed or removed.  */

#ifndef YY_TAUT_XPATH_GEN_XPATH_PARSER_HPP_INCLUDED
# define YY_TAUT_XPATH_GEN_XPATH_PARSER_HPP_INCLUDED
/* Debug traces.  */
#ifndef TAUT_XPATH_DEBUG
# if defined YYDEBUG
#if YYDEBUG
#   define TAUT_XPATH_DEBUG 1
#  else
#   define TAUT_XPATH_DEBUG 0
#  endif
# else /* ! defined YYDEBUG */
#  define TAUT_XPATH_DEBUG 0
# endif /* ! defined YYDEBUG */
#endif  /* ! defined TAUT_XPATH_DEBUG */
#if TAUT_XPATH_DEBUG
extern int taut_xpath_debug;
#endif
/* "%code requires" blocks.  */

#include "src/xpath/syntax.hpp"


/* Token kinds.  */
#ifndef TAUT_XPATH_TOKENTYPE
# define TAUT_XPATH_TOKENTYPE
  enum taut_xpath_tokentype
  {
    TAUT_XPATH_EMPTY = -2,
    END = 0,                       /* "end of expression"  */
    TAUT_XPATH_error = 256,        /* error  */
    TAUT_XPATH_UNDEF = 257,        /* "invalid token"  */
    OPEN_PARENTHESIS = 258,        /* "("  */
    CLOSE_PARENTHESIS = 259,       /* ")"  */
    OPEN_BRACKET = 260,            /* "["  */
    CLOSE_BRACKET = 261,           /* "]"  */
    DOT = 262,                     /* "."  */
    DOUBLE_DOT = 263,              /* ".."  */
    AT = 264,                      /* "@"  */
    COMMA = 265,                   /* "comma"  */
    DOUBLE_COLON = 266,            /* "::"  */
    SLASH = 267,                   /* "/"  */
    DOUBLE_SLASH = 268,            /* "//"  */
    BAR = 269,                     /* "|"  */
    PLUS = 270,                    /* "+"  */
    MINUS = 271,                   /* "-"  */
    MULTIPLY = 272,                /* "*"  */
    EQUAL = 273,                   /* "="  */
    NOT_EQUAL = 274,               /* "!="  */
    LESS = 275,                    /* "<"  */
    LESS_OR_EQUAL = 276,           /* "<="  */
    GREATER = 277,                 /* ">"  */
    GREATER_OR_EQUAL = 278,        /* ">="  */
    AND = 279,                     /* "and"  */
    OR = 280,                      /* "or"  */
    MOD = 281,                     /* "mod"  */
    DIV = 282,                     /* "div"  */
    COMMENT = 283,                 /* "comment"  */
    TEXT = 284,                    /* "text"  */
    PROCESSING_INSTRUCTION = 285,  /* "processing-instruction"  */
    NODE = 286,                    /* "node"  */
    NAME_TEST = 287,               /* "name"  */
    FUNCTION_NAME = 288,           /* "function call"  */
    AXIS_NAME = 289,               /* "axis"  */
    LITERAL = 290,                 /* "string"  */
    NUMBER = 291,                  /* "number"  */
    VARIABLE_REFERENCE = 292       /* "variable"  */
  };
  typedef enum taut_xpath_tokentype taut_xpath_token_kind_t;
#endif

/* Value type.  */
#if ! defined TAUT_XPATH_STYPE && ! defined TAUT_XPATH_STYPE_IS_DECLARED
union TAUT_XPATH_STYPE
{
  taut::detail::xpath::Expression* LocationPath; /* LocationPath  */
  taut::detail::xpath::Expression* AbsoluteLocationPath; /* AbsoluteLocationPath  */
  taut::detail::xpath::Expression* RelativeLocationPath; /* RelativeLocationPath  */
  taut::detail::xpath::Expression* Predicate; /* Predicate  */
  taut::detail::xpath::Expression* PrimaryExpr; /* PrimaryExpr  */
  taut::detail::xpath::Expression* FunctionCall; /* FunctionCall  */
  taut::detail::xpath::Expression* OpenCall; /* OpenCall  */
  taut::detail::xpath::Expression* Arguments; /* Arguments  */
  taut::detail::xpath::Expression* UnionExpr; /* UnionExpr  */
  taut::detail::xpath::Expression* PathExpr; /* PathExpr  */
  taut::detail::xpath::Expression* FilterExpr; /* FilterExpr  */
  taut::detail::xpath::Expression* Expr;   /* Expr  */
  taut::detail::xpath::Signs Signs;        /* Signs  */
  taut::detail::xpath::Span OPEN_PARENTHESIS; /* "("  */
  taut::detail::xpath::Span CLOSE_PARENTHESIS; /* ")"  */
  taut::detail::xpath::Span OPEN_BRACKET;  /* "["  */
  taut::detail::xpath::Span CLOSE_BRACKET; /* "]"  */
  taut::detail::xpath::Span DOT;           /* "."  */
  taut::detail::xpath::Span DOUBLE_DOT;    /* ".."  */
  taut::detail::xpath::Span AT;            /* "@"  */
  taut::detail::xpath::Span COMMA;         /* "comma"  */
  taut::detail::xpath::Span DOUBLE_COLON;  /* "::"  */
  taut::detail::xpath::Span SLASH;         /* "/"  */
  taut::detail::xpath::Span DOUBLE_SLASH;  /* "//"  */
  taut::detail::xpath::Span BAR;           /* "|"  */
  taut::detail::xpath::Span PLUS;          /* "+"  */
  taut::detail::xpath::Span MINUS;         /* "-"  */
  taut::detail::xpath::Span MULTIPLY;      /* "*"  */
  taut::detail::xpath::Span EQUAL;         /* "="  */
  taut::detail::xpath::Span NOT_EQUAL;     /* "!="  */
  taut::detail::xpath::Span LESS;          /* "<"  */
  taut::detail::xpath::Span LESS_OR_EQUAL; /* "<="  */
  taut::detail::xpath::Span GREATER;       /* ">"  */
  taut::detail::xpath::Span GREATER_OR_EQUAL; /* ">="  */
  taut::detail::xpath::Span AND;           /* "and"  */
  taut::detail::xpath::Span OR;            /* "or"  */
  taut::detail::xpath::Span MOD;           /* "mod"  */
  taut::detail::xpath::Span DIV;           /* "div"  */
  taut::detail::xpath::Span COMMENT;       /* "comment"  */
  taut::detail::xpath::Span TEXT;          /* "text"  */
  taut::detail::xpath::Span PROCESSING_INSTRUCTION; /* "processing-instruction"  */
  taut::detail::xpath::Span NODE;          /* "node"  */
  taut::detail::xpath::Span NAME_TEST;     /* "name"  */
  taut::detail::xpath::Span FUNCTION_NAME; /* "function call"  */
  taut::detail::xpath::Span AXIS_NAME;     /* "axis"  */
  taut::detail::xpath::Span LITERAL;       /* "string"  */
  taut::detail::xpath::Span NUMBER;        /* "number"  */
  taut::detail::xpath::Span VARIABLE_REFERENCE; /* "variable"  */
  taut::detail::xpath::Step* Step;         /* Step  */
  taut::detail::xpath::Step* FullStep;     /* FullStep  */
  taut::detail::xpath::Step* AxisSpecifier; /* AxisSpecifier  */
  taut::detail::xpath::Step* NodeTest;     /* NodeTest  */
  taut::detail::xpath::Step* AbbreviatedStep; /* AbbreviatedStep  */


};
typedef union TAUT_XPATH_STYPE TAUT_XPATH_STYPE;
# define TAUT_XPATH_STYPE_IS_TRIVIAL 1
# define TAUT_XPATH_STYPE_IS_DECLARED 1
#endif




int taut_xpath_parse (taut::detail::xpath::Scanner& scanner, taut::detail::xpath::Builder& build, taut::detail::xpath::Expression*& result);


#endif /* !YY_TAUT_XPATH_GEN_XPATH_PARSER_HPP_INCLUDED  */
