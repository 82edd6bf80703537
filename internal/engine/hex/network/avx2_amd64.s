#include "go_asm.h"
#include "textflag.h"

// A spot's features take 64 bytes. Y0 to Y11 hold the sums of half the outputs
// for a batch of six spots, two registers to a spot.

#define START(low, high) \
	VMOVDQU (R12), low; \
	VMOVDQU 32(R12), high

// WEIGH adds what one pair of a spot's inputs gives, with the weights in Y12 and Y13.
#define WEIGH(at, low, high) \
	VPBROADCASTD at(AX), Y14;   \
	VPMADDWD     Y12, Y14, Y15; \
	VPMADDWD     Y13, Y14, Y14; \
	VPADDD       Y15, low, low; \
	VPADDD       Y14, high, high

// RUN weighs taps that lie side by side, from AX on.
#define RUN(count, again) \
	MOVQ    $(count*const_channels/2), CX; \
again:                                     \
	VMOVDQU (BX), Y12;                     \
	VMOVDQU 32(BX), Y13;                   \
	WEIGH(0, Y0, Y1);                      \
	WEIGH(64, Y2, Y3);                     \
	WEIGH(128, Y4, Y5);                    \
	WEIGH(192, Y6, Y7);                    \
	WEIGH(256, Y8, Y9);                    \
	WEIGH(320, Y10, Y11);                  \
	ADDQ    $4, AX;                        \
	ADDQ    $64, BX;                       \
	DECQ    CX;                            \
	JNZ     again

// FINISH narrows a spot's sums, adds the other plane, and stores what is above the zero in Y15.
#define FINISH(at, low, high) \
	VPSRAD    $const_weightBits, low, low;   \
	VPSRAD    $const_weightBits, high, high; \
	VPACKSSDW high, low, low;                \
	VPERMQ    $0xD8, low, low;               \
	VPADDSW   at(DX)(R13*1), low, low;       \
	VPMAXSW   Y15, low, low;                 \
	VMOVDQU   low, at(DI)(R13*1)

// func convolveAVX2(l *layer, in, added, out *plane, first, stride, batches int)
TEXT ·convolveAVX2(SB), NOSPLIT, $0-56
	MOVQ l+0(FP), R8
	MOVQ in+8(FP), SI
	MOVQ added+16(FP), DX
	MOVQ out+24(FP), DI
	MOVQ first+32(FP), AX
	MOVQ stride+40(FP), R9
	MOVQ batches+48(FP), R10
	SHLQ $6, AX
	SHLQ $6, R9
	ADDQ AX, SI
	ADDQ AX, DX
	ADDQ AX, DI

batch:
	LEAQ layer_Weights(R8), BX
	LEAQ layer_Bias(R8), R12
	XORQ R13, R13

half:
	START(Y0, Y1)
	START(Y2, Y3)
	START(Y4, Y5)
	START(Y6, Y7)
	START(Y8, Y9)
	START(Y10, Y11)
	MOVQ SI, AX
	SUBQ R9, AX
	RUN(2, above)
	LEAQ -64(SI), AX
	RUN(3, beside)
	LEAQ -64(SI)(R9*1), AX
	RUN(2, below)
	VPXOR Y15, Y15, Y15
	FINISH(0, Y0, Y1)
	FINISH(64, Y2, Y3)
	FINISH(128, Y4, Y5)
	FINISH(192, Y6, Y7)
	FINISH(256, Y8, Y9)
	FINISH(320, Y10, Y11)
	ADDQ $64, R12
	ADDQ $32, R13
	CMPQ R13, $64
	JB   half

	ADDQ $(64*const_batch), SI
	ADDQ $(64*const_batch), DX
	ADDQ $(64*const_batch), DI
	DECQ R10
	JNZ  batch
	VZEROUPPER
	RET
