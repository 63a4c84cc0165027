// Marks what a shared build of taut exports.
#pragma once

#define TAUT_API __attribute__((visibility("default")))
