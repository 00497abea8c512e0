// The pins of the Uno. Port D has 0 to 7, port B 8 to 13, and port C the analogue ones.
#pragma once
#include "trenta_board.h"

#define LED_BUILTIN 13
static const uint8_t A0 = 14, A1 = 15, A2 = 16, A3 = 17, A4 = 18, A5 = 19, A6 = 20, A7 = 21;

#define NUM_DIGITAL_PINS 20
#define NUM_ANALOG_INPUTS 6
#define NOT_A_PIN 0
#define NOT_A_PORT 0
#define NOT_ON_TIMER 0
#define NOT_AN_INTERRUPT (-1)

#define digitalPinToPort(pin) ((pin) < 8 ? 4 : (pin) < 14 ? 2 : 3)
#define digitalPinToPCMSKbit(pin) ((pin) < 8 ? (pin) : ((pin) - 8) % 6)
#define digitalPinToBitMask(pin) ((uint8_t)(1 << digitalPinToPCMSKbit(pin)))
#define digitalPinToPCICRbit(pin) (digitalPinToPort(pin) - 2)
#define digitalPinToPCICR(pin) (&PCICR)
#define digitalPinToPCMSK(pin) (&PCMSK0 + digitalPinToPCICRbit(pin))
#define digitalPinToInterrupt(pin) ((pin) == 2 || (pin) == 3 ? (pin) - 2 : NOT_AN_INTERRUPT)
#define digitalPinToTimer(pin) \
    ((pin) == 6 ? 1 : (pin) == 5 ? 2 : (pin) == 9 ? 3 : (pin) == 10 ? 4 : (pin) == 11 ? 7 : (pin) == 3 ? 8 : NOT_ON_TIMER)
#define digitalPinHasPWM(pin) (digitalPinToTimer(pin) != NOT_ON_TIMER)
#define analogInputToDigitalPin(input) ((input) < NUM_ANALOG_INPUTS ? (input) + A0 : -1)
#define analogInPinToBit(pin) (pin)
#define portInputRegister(port) (&trenta_board.registers[0x1d + 3 * (port)])
#define portModeRegister(port) (portInputRegister(port) + 1)
#define portOutputRegister(port) (portInputRegister(port) + 2)

#ifdef TRENTA_UNO
static const uint8_t SS = 10, MOSI = 11, MISO = 12, SCK = 13, SDA = 18, SCL = 19;
enum { PIN_SPI_SS = 10, PIN_SPI_MOSI, PIN_SPI_MISO, PIN_SPI_SCK, PIN_WIRE_SDA = 18, PIN_WIRE_SCL };
enum { PIN_A0 = 14, PIN_A1, PIN_A2, PIN_A3, PIN_A4, PIN_A5, PIN_A6, PIN_A7 };
enum { TIMER0A = 1, TIMER0B, TIMER1A, TIMER1B, TIMER1C, TIMER2, TIMER2A, TIMER2B };
#define SERIAL_PORT_MONITOR Serial
#define SERIAL_PORT_HARDWARE Serial
#endif
