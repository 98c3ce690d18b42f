/* A form is one way to print boards, and its recogniser reads as much of a text as it can in
 * that way. Every form is tried, and the candidate that covers the most text with the most
 * board-like boards wins. The lines that it leaves are then put up again. See detect.c.
 *
 * To add a form, write its recogniser in forms/, and give it a row in forms.c. */
#pragma once

#include "text/read/candidate.h"

typedef struct {
  void (*recognise)(const NqReaderInput *input, guint variant, NqCandidate *candidate);
  guint variant; /* flags, for a recogniser of several forms */
  NqConfidence confidence;
  gboolean is_file_format; /* it is given the whole text at once, and its refusal is final */
} NqForm;

/* forms.c. Of two that read a text equally well, the earlier wins. */
extern const NqForm NQ_FORMS[];
extern const gsize NQ_FORM_COUNT;
