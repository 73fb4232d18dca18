/* A function that is APART stays in the part that its name puts it in. */
#define APART __attribute__((noinline))

#ifdef __cplusplus
extern "C"
#endif
void say(const char *label, long value);
