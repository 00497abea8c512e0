// The simulated board. A sketch may define a function of the core itself, as on the Uno, so those are weak.
#include <Arduino.h>
#include <avr/io.h>

#define WEAK __attribute__((weak))

enum { FULL_LEVEL = 255, ANALOG_RANGE = 1024 };

void trenta_read_ports(void) {
    for (int pin = 0; pin < NUM_DIGITAL_PINS; pin++) {
        int port = digitalPinToPort(pin), mask = digitalPinToBitMask(pin), now = *portOutputRegister(port);
        uint8_t *seen = &trenta_board.ports_seen[port - 2];
        if ((now ^ *seen) & mask) {
            *seen ^= (uint8_t)mask;
            trenta_board.level[pin] = now & mask ? FULL_LEVEL : 0;
        }
    }
}

static void set_bit(volatile uint8_t *reg, int pin, bool on) {
    if (pin < NUM_DIGITAL_PINS) *reg = (uint8_t)(on ? *reg | digitalPinToBitMask(pin) : *reg & ~digitalPinToBitMask(pin));
}

WEAK void analogWrite(uint8_t pin, int value) {
    set_bit(portOutputRegister(digitalPinToPort(pin)), pin, value);
    trenta_read_ports();
    trenta_board.level[pin] = value;
}

WEAK void digitalWrite(uint8_t pin, uint8_t value) { analogWrite(pin, value ? FULL_LEVEL : 0); }

WEAK int digitalRead(uint8_t pin) {
    trenta_read_ports();
    return trenta_board.level[pin] != 0;
}

// A button on a pin that is pulled up is not pressed.
WEAK void pinMode(uint8_t pin, uint8_t mode) {
    set_bit(portModeRegister(digitalPinToPort(pin)), pin, mode == OUTPUT);
    if (mode == INPUT_PULLUP) digitalWrite(pin, HIGH);
}

WEAK int analogRead(uint8_t pin) {
    struct TrentaInput *input = &trenta_board.analog[pin < A0 ? pin + A0 : pin];
    if (!input->connected) return (int)(trenta_advance(&trenta_board.noise) % ANALOG_RANGE);
    if (input->reads == 0) return 0;
    input->reads--;
    return input->reading;
}

// From here on, a register's name stands for its memory alone.
#define trenta_polled(address) (&trenta_board.registers[address])

volatile uint8_t *(trenta_polled)(int address) {
    trenta_read_ports();
    for (int pin = 0; pin < NUM_DIGITAL_PINS; pin++) {
        set_bit(portInputRegister(digitalPinToPort(pin)), pin, trenta_board.level[pin]);
    }
    if (bit_is_set(ADCSRA, ADSC)) {
        ADC = (uint16_t)(analogRead(ADMUX % 8) << (bit_is_set(ADMUX, ADLAR) ? 6 : 0));
        ADCSRA = (uint8_t)((ADCSRA & ~_BV(ADSC)) | _BV(ADIF));
    }
    TCNT0++, TCNT1++, TCNT2++;
    TIFR0 = TIFR1 = TIFR2 = _BV(TOV0) | _BV(OCF0A) | _BV(OCF0B);
    UCSR0A |= _BV(UDRE0) | _BV(TXC0);
    SPSR |= _BV(SPIF);
    if (bit_is_set(EECR, EEPE)) *trenta_eeprom(EEAR) = EEDR;
    EECR &= (uint8_t)~_BV(EEPE);
    return trenta_polled(address);
}

uint8_t *trenta_eeprom(uintptr_t address) {
    static uint8_t memory[TRENTA_EEPROM_SIZE];
    static bool erased;
    if (!erased) memset(memory, 0xff, sizeof memory);
    erased = true;
    return &memory[address % sizeof memory];
}

WEAK void delayMicroseconds(unsigned time) { trenta_board.microseconds += time; }
WEAK void delay(unsigned long time) { trenta_board.microseconds += 1000 * time; }
// Looking at the clock takes time, so that a loop which waits for it ends.
WEAK unsigned long micros(void) { return (unsigned long)(trenta_board.microseconds += 1004); }
WEAK unsigned long millis(void) { return micros() / 1000; }

WEAK long map(long n, long low, long high, long to_low, long to_high) {
    return (n - low) * (to_high - to_low) / (high - low) + to_low;
}

WEAK uint8_t shiftIn(uint8_t data, uint8_t clock, uint8_t order) {
    (void)clock, (void)order;
    return digitalRead(data) ? 0xff : 0;
}
WEAK void shiftOut(uint8_t data, uint8_t clock, uint8_t order, uint8_t value) {
    digitalWrite(data, bitRead(value, order ? 0 : 7));
    digitalWrite(clock, LOW);
}

WEAK void analogReference(uint8_t mode) { (void)mode; }
WEAK void attachInterrupt(uint8_t number, void (*handler)(void), int mode) { (void)number, (void)handler, (void)mode; }
WEAK void detachInterrupt(uint8_t number) { (void)number; }
WEAK void yield(void) {}
WEAK void init(void) {}

// What avr-libc has, and other C libraries lack.

WEAK char *strrev(char *text) {
    for (size_t i = 0, end = strlen(text); i + 1 < end; i++, end--) {
        char was = text[i];
        text[i] = text[end - 1], text[end - 1] = was;
    }
    return text;
}

static char *change_each(char *text, int (*change)(int)) {
    for (char *c = text; *c; c++) *c = (char)change((unsigned char)*c);
    return text;
}
WEAK char *strlwr(char *text) { return change_each(text, tolower); }
WEAK char *strupr(char *text) { return change_each(text, toupper); }

WEAK size_t(strlcpy)(char *to, const char *from, size_t size) { return (size_t)snprintf(to, size, "%s", from); }
WEAK size_t(strlcat)(char *to, const char *from, size_t size) {
    size_t used = strnlen(to, size);
    return used + (strlcpy)(to + used, from, size - used);
}

// Returns the end of the digits. It calls nothing that a sketch may have replaced.
static char *write_digits(unsigned long n, char *text, unsigned base) {
    if (base >= 2 && base <= 36) {
        if (n >= base) text = write_digits(n / base, text, base);
        *text++ = "0123456789abcdefghijklmnopqrstuvwxyz"[n % base];
    }
    *text = 0;
    return text;
}
static char *write_number(long n, unsigned long bits, char *text, int base) {
    bool negative = base == 10 && n < 0;
    text[0] = '-';
    write_digits(negative ? -(unsigned long)n : bits, text + negative, (unsigned)base);
    return text;
}
WEAK char *itoa(int n, char *text, int base) { return write_number(n, (unsigned)n, text, base); }
WEAK char *ltoa(long n, char *text, int base) { return write_number(n, (unsigned long)n, text, base); }
WEAK char *utoa(unsigned n, char *text, int base) { return write_number(0, n, text, base); }
WEAK char *ultoa(unsigned long n, char *text, int base) { return write_number(0, n, text, base); }

WEAK char *dtostrf(double n, signed char width, unsigned char places, char *text) {
    return sprintf(text, "%*.*f", width, places, n), text;
}
WEAK char *dtostre(double n, char *text, unsigned char places, unsigned char flags) {
    const char *sign = signbit(n) ? "" : flags & DTOSTR_PLUS_SIGN ? "+" : flags & DTOSTR_ALWAYS_SIGN ? " " : "";
    return sprintf(text, flags & DTOSTR_UPPERCASE ? "%s%.*E" : "%s%.*e", sign, places, n), text;
}

WEAK double square(double n) { return n * n; }

// Sketches estimate their free memory from these.
WEAK int __heap_start, *__brkval;
