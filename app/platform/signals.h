/* Signals: noticing when the program is told to stop, and surviving failed writes. */
#ifndef APP_PLATFORM_SIGNALS_H
#define APP_PLATFORM_SIGNALS_H

/* Makes an interrupt, a hang-up or a request to terminate set stop_signal() and end any wait. */
void catch_stop_signals(void);

/* The signal that was caught, or 0. */
int stop_signal(void);

/* If one was caught, ends the program by it, so that a shell sees what happened. */
void pass_on_stop_signal(void);

/* After each, a write past `ulimit -f`, or to a pipe with no reader, fails with an error rather
 * than end the program. */
void survive_file_size_limit(void);
void survive_closed_pipes(void);

/* Makes a change in the terminal's size end a wait. Call it once curses has set its own handler. */
void wake_on_resize(void);

/* Ends the present or the next wait_for_event(), from any thread. */
void wake_waiting_thread(void);

#endif
