// The numbers of the registers' bits. Each enum has those of one register, or of one series.
#pragma once

#define TRENTA_SERIES(name) enum { name##0, name##1, name##2, name##3, name##4, name##5, name##6, name##7 }
TRENTA_SERIES(PB); TRENTA_SERIES(PC); TRENTA_SERIES(PD);
TRENTA_SERIES(PORT); TRENTA_SERIES(PORTB); TRENTA_SERIES(PORTC); TRENTA_SERIES(PORTD);
TRENTA_SERIES(PIN); TRENTA_SERIES(PINB); TRENTA_SERIES(PINC); TRENTA_SERIES(PIND);
TRENTA_SERIES(DD); TRENTA_SERIES(DDB); TRENTA_SERIES(DDC); TRENTA_SERIES(DDD);

// Interrupts from the pins.
enum { INT0, INT1 };
enum { INTF0, INTF1 };
enum { ISC00, ISC01, ISC10, ISC11 };
enum { PCIE0, PCIE1, PCIE2 };
enum { PCIF0, PCIF1, PCIF2 };
TRENTA_SERIES(PCINT);
enum { PCINT8, PCINT9, PCINT10, PCINT11, PCINT12, PCINT13, PCINT14 };
enum { PCINT16, PCINT17, PCINT18, PCINT19, PCINT20, PCINT21, PCINT22, PCINT23 };

// The three timers.
#define TRENTA_TIMER(n) \
    enum { WGM##n##0, WGM##n##1, COM##n##B0 = 4, COM##n##B1, COM##n##A0, COM##n##A1 }; \
    enum { CS##n##0, CS##n##1, CS##n##2, WGM##n##2, FOC##n##B = 6, FOC##n##A }; \
    enum { TOIE##n, OCIE##n##A, OCIE##n##B }; \
    enum { TOV##n, OCF##n##A, OCF##n##B }
TRENTA_TIMER(0); TRENTA_TIMER(1); TRENTA_TIMER(2);
enum { WGM13 = 4, ICIE1 = 5, ICF1 = 5, ICES1 = 6, ICNC1 = 7 };
enum { PSRSYNC, PSRASY, TSM = 7 };
enum { TCR2BUB, TCR2AUB, OCR2BUB, OCR2AUB, TCN2UB, AS2, EXCLK };

// The analogue converter and comparator.
enum { MUX0, MUX1, MUX2, MUX3, ADLAR = 5, REFS0, REFS1 };
enum { ADPS0, ADPS1, ADPS2, ADIE, ADIF, ADATE, ADSC, ADEN };
enum { ADTS0, ADTS1, ADTS2, ACME = 6 };
enum { ADC0D, ADC1D, ADC2D, ADC3D, ADC4D, ADC5D };
enum { ACIS0, ACIS1, ACIC, ACIE, ACI, ACO, ACBG, ACD };
enum { AIN0D, AIN1D };

// The serial port, SPI and I2C.
enum { MPCM0, U2X0, UPE0, DOR0, FE0, UDRE0, TXC0, RXC0 };
enum { TXB80, RXB80, UCSZ02, TXEN0, RXEN0, UDRIE0, TXCIE0, RXCIE0 };
enum { UCPOL0, UCSZ00, UCSZ01, USBS0, UPM00, UPM01, UMSEL00, UMSEL01, UCPHA0 = 1, UDORD0 };
enum { SPR0, SPR1, CPHA, CPOL, MSTR, DORD, SPE, SPIE };
enum { SPI2X, WCOL = 6, SPIF };
enum { TWIE, TWEN = 2, TWWC, TWSTO, TWSTA, TWEA, TWINT };
enum { TWPS0, TWPS1, TWS3 = 3, TWS4, TWS5, TWS6, TWS7 };
enum { TWGCE, TWA0, TWA1, TWA2, TWA3, TWA4, TWA5, TWA6 };

// The memories, the clock, power, the watchdog and the processor.
enum { EERE, EEPE, EEMPE, EERIE, EEPM0, EEPM1 };
enum { SPMEN, PGERS, PGWRT, BLBSET, RWWSRE, SIGRD, RWWSB, SPMIE, SELFPRGEN = 0 };
enum { CLKPS0, CLKPS1, CLKPS2, CLKPS3, CLKPCE = 7 };
enum { PRADC, PRUSART0, PRSPI, PRTIM1, PRTIM0 = 5, PRTIM2, PRTWI };
enum { SE, SM0, SM1, SM2 };
enum { WDP0, WDP1, WDP2, WDE, WDCE, WDP3, WDIE, WDIF };
enum { PORF, EXTRF, BORF, WDRF };
enum { IVCE, IVSEL, PUD = 4, BODSE, BODS };
enum { SREG_C, SREG_Z, SREG_N, SREG_V, SREG_S, SREG_H, SREG_T, SREG_I };
