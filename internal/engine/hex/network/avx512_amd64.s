#include "go_asm.h"
#include "textflag.h"

// This follows avx2_amd64.s, but a register holds half a spot's sums, so Z0 to Z11 hold a whole batch.

#define HALF (const_taps*const_channels*const_channels)

#define START(low, high) \
	VMOVDQU32 layer_Bias(R8), low; \
	VMOVDQU32 (layer_Bias+64)(R8), high

#define WEIGH(at, low, high) \
	VPBROADCASTD at(AX), Z14;   \
	VPDPWSSD     Z12, Z14, low; \
	VPDPWSSD     Z13, Z14, high

#define RUN(count, again) \
	MOVQ      $(count*const_channels/2), CX; \
again:                                       \
	VMOVDQU32 (BX), Z12;                     \
	VMOVDQU32 HALF(BX), Z13;                 \
	WEIGH(0, Z0, Z1);                        \
	WEIGH(64, Z2, Z3);                       \
	WEIGH(128, Z4, Z5);                      \
	WEIGH(192, Z6, Z7);                      \
	WEIGH(256, Z8, Z9);                      \
	WEIGH(320, Z10, Z11);                    \
	ADDQ      $4, AX;                        \
	ADDQ      $64, BX;                       \
	DECQ      CX;                            \
	JNZ       again

#define FINISH(at, sums) \
	VPSRAD   $const_weightBits, sums, sums; \
	VPMOVSDW sums, Y14;                     \
	VPADDSW  at(DX), Y14, Y14;              \
	VPMAXSW  Y15, Y14, Y14;                 \
	VMOVDQU  Y14, at(DI)

// func convolveAVX512(l *layer, in, added, out *plane, first, stride, batches int)
TEXT ·convolveAVX512(SB), NOSPLIT, $0-56
	MOVQ  l+0(FP), R8
	MOVQ  in+8(FP), SI
	MOVQ  added+16(FP), DX
	MOVQ  out+24(FP), DI
	MOVQ  first+32(FP), AX
	MOVQ  stride+40(FP), R9
	MOVQ  batches+48(FP), R10
	SHLQ  $6, AX
	SHLQ  $6, R9
	ADDQ  AX, SI
	ADDQ  AX, DX
	ADDQ  AX, DI
	VPXOR Y15, Y15, Y15

batch:
	LEAQ layer_Weights(R8), BX
	START(Z0, Z1)
	START(Z2, Z3)
	START(Z4, Z5)
	START(Z6, Z7)
	START(Z8, Z9)
	START(Z10, Z11)
	MOVQ SI, AX
	SUBQ R9, AX
	RUN(2, above)
	LEAQ -64(SI), AX
	RUN(3, beside)
	LEAQ -64(SI)(R9*1), AX
	RUN(2, below)
	FINISH(0, Z0)
	FINISH(32, Z1)
	FINISH(64, Z2)
	FINISH(96, Z3)
	FINISH(128, Z4)
	FINISH(160, Z5)
	FINISH(192, Z6)
	FINISH(224, Z7)
	FINISH(256, Z8)
	FINISH(288, Z9)
	FINISH(320, Z10)
	FINISH(352, Z11)
	ADDQ $(64*const_batch), SI
	ADDQ $(64*const_batch), DX
	ADDQ $(64*const_batch), DI
	DECQ R10
	JNZ  batch
	VZEROUPPER
	RET
