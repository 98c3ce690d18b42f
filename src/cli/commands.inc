/* Every command, in the order of --help. Each is an NqCommand that its own file defines. */
COMMAND(nq_solve_command)
COMMAND(nq_count_command)
COMMAND(nq_find_command)
COMMAND(nq_trace_command)
COMMAND(nq_puzzle_command)
COMMAND(nq_convert_command)
COMMAND(nq_check_command)
COMMAND(nq_export_command)
