/* Chooses what is to be marked of one student's files: a program, or else its output. */
#pragma once

#include "grading/download/owners.h"
#include "grading/student.h"

NqStudent *nq_student_new(const NqOwner *owner, NqWatch *watch);
