long k_replaced(void) { return 100; }
long replaced_variable = 3000;
const long replaced_constant = 40000;
long p_replaced_alias(void) { return 500000; }
long tentative = 20;

extern long public_name;
void store_from_outside(void) { public_name = 600; }
