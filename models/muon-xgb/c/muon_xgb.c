/* muon_xgb: XGBoost(reg:squarederror, 80 trees)
 * Written by stationkit, optimised for speed. muon_xgb.h describes inputs and outputs. */
#include "muon_xgb.h"

#include "sk_convert.h"
#include "sk_layers.h"
#include "sk_paired.h"

#if SK_RUNTIME_VERSION != 2
#error "muon_xgb.c was written for other sk_*.h files: use those of its own bundle"
#endif
#ifdef SK_OPTIMIZE_SIZE
#error "compile muon_xgb.c apart from models that are optimised for size"
#endif

/* A test bench defines this, to see the integers after each step. */
#ifndef SK_PROBE
#define SK_PROBE(values, count) ((void)0)
#endif

/* ---- input: 6 values ---- */

/* The column that each slot reads */
static const int8_t muon_xgb_input_column[6] = {
    0, 1, 2, 3, 4, 5,
};
/* Where each slot's cuts start */
static const int16_t muon_xgb_input_first_cut[6] = {
    0, 127, 273, 457, 643, 784,
};
/* How many cuts each slot has */
static const int16_t muon_xgb_input_n_cuts[6] = {
    0x7f, 0x92, 0xb8, 0xba, 0x8d, 0x81,
};
/* Each slot's cuts in rising order, as order keys of float32 values */
static const int32_t muon_xgb_input_cuts[913] = {
    0x3f03df4a, 0x3f073023, 0x3f0abe0c, 0x3f0e8649, 0x3f18eef7, 0x3f1bf0cd, 0x3f1ec795, 0x3f22270d,
    0x3f257f16, 0x3f2bc5e2, 0x3f35b5bf, 0x3f38a612, 0x3f46c982, 0x3f49871a, 0x3f4ebda1, 0x3f5908e0,
    0x3f616ee2, 0x3f67ff86, 0x3f6c0094, 0x3f71d497, 0x3f73de65, 0x3f815514, 0x3f84a45f, 0x3f88fcda,
    0x3f8b26de, 0x3f8cc779, 0x3f8f4f7d, 0x3f9151f9, 0x3f94507e, 0x3f951daf, 0x3f982457, 0x3f9a96d9,
    0x3f9c0435, 0x3f9dee89, 0x3f9f9cae, 0x3fa134f0, 0x3fa2347a, 0x3fa44f19, 0x3fa53448, 0x3fa6e1d6,
    0x3fa76113, 0x3faa5dcf, 0x3fad2e43, 0x3fae0215, 0x3faeef8b, 0x3fb05c91, 0x3fb0f694, 0x3fb3ade9,
    0x3fb4cb0a, 0x3fb6d9aa, 0x3fb821b6, 0x3fb982c4, 0x3fbad067, 0x3fbb435c, 0x3fbbdfbf, 0x3fbc8427,
    0x3fbd2495, 0x3fbe939f, 0x3fbf608d, 0x3fbfec42, 0x3fc08061, 0x3fc0da4a, 0x3fc1a07d, 0x3fc47dc9,
    0x3fc51e05, 0x3fc73e96, 0x3fc7b875, 0x3fc83713, 0x3fc8a0f5, 0x3fc94b36, 0x3fc9d998, 0x3fcc80a3,
    0x3fcd3384, 0x3fcf033a, 0x3fd0cb8b, 0x3fd15f10, 0x3fd20fd9, 0x3fd30721, 0x3fd3e4e4, 0x3fd46922,
    0x3fd925b8, 0x3fdadc0e, 0x3fdb3e21, 0x3fdd2e33, 0x3fdd9bb9, 0x3fdf33d1, 0x3fdf9231, 0x3fdff0d6,
    0x3fe16712, 0x3fe38706, 0x3fe4345d, 0x3fe4acfd, 0x3fe537bb, 0x3fe5b854, 0x3fe61d10, 0x3fe801e6,
    0x3fe8896c, 0x3fe98f4f, 0x3fe9f588, 0x3fea6aaf, 0x3feb690b, 0x3febb8c9, 0x3fec17f2, 0x3fede100,
    0x3fee7979, 0x3fef0314, 0x3ff05ae8, 0x3ff0aa54, 0x3ff102b4, 0x3ff21d49, 0x3ff2d705, 0x3ff357fa,
    0x3ff41884, 0x3ff50d5c, 0x3ff5f27f, 0x3ff72efb, 0x3ff79819, 0x3ff8a421, 0x3ff8e95c, 0x3ff943d2,
    0x3ff99af2, 0x3ffa01f3, 0x3ffc1396, 0x3ffc8d46, 0x3ffd05d6, 0x3ffeac68, 0x3ffef1ba, 0x4084628d,
    0x40d3538d, 0x40e68c41, 0x411f1716, 0x413051e1, 0x4135aa0d, 0x4146b13a, 0x415ba1b7, 0x41643912,
    0x416cb2d3, 0x417d68f8, 0x419182a5, 0x419358d2, 0x4196c940, 0x419a3ba7, 0x419ba8e2, 0x419f3d45,
    0x41a0bbd8, 0x41a408cf, 0x41ab85b4, 0x41ad3f58, 0x41aec85f, 0x41b07c5f, 0x41b35693, 0x41b675b8,
    0x41b7c858, 0x41b92dc2, 0x41ba542f, 0x41bbc5f3, 0x41c02f51, 0x41c3dad5, 0x41c505dd, 0x41c7afc4,
    0x41cc0759, 0x41ccdc35, 0x41cf4c6c, 0x41d27ced, 0x41d5c79e, 0x41da1c45, 0x41dd8189, 0x41debcd0,
    0x41dfadf0, 0x41e0a440, 0x41e1c375, 0x41e2cd9f, 0x41e42f9d, 0x41e5309c, 0x41e64d9e, 0x41e7b930,
    0x41ea5400, 0x41eb489b, 0x41ebf6e5, 0x41ecdf40, 0x41eda8e9, 0x41eec8a6, 0x41efb8e4, 0x41f08732,
    0x41f1d2d3, 0x41f2fa7c, 0x41f5f92c, 0x41f6d81b, 0x41f7ec84, 0x41f970a7, 0x41fa7a7b, 0x41fbe302,
    0x41fccbfa, 0x41fdcd4b, 0x41feb62f, 0x41ffc617, 0x420122d2, 0x4201af2b, 0x4202256e, 0x4202b27d,
    0x42031027, 0x4203ee81, 0x42045bfa, 0x4204b1ea, 0x42054d53, 0x4205be26, 0x420636a1, 0x4206da0d,
    0x420751d8, 0x4207d1ef, 0x420854db, 0x4208c5e3, 0x42093537, 0x4209ac37, 0x420a1e89, 0x420a9b3a,
    0x420b7feb, 0x420bfd87, 0x420d3bb5, 0x420ea489, 0x420f0ab6, 0x420fe517, 0x421052a4, 0x4210a98c,
    0x421186da, 0x421247b4, 0x4212bd9c, 0x42132419, 0x421359d1, 0x4213fa2f, 0x42145ed2, 0x42154201,
    0x4216e84c, 0x42176a79, 0x421829f8, 0x42192215, 0x4219ac7c, 0x421a9664, 0x421afb30, 0x421b66e9,
    0x421bdfb3, 0x421c5450, 0x421cc989, 0x421d2d8e, 0x421da9ce, 0x421e11fd, 0x421ed6e2, 0x421f30ab,
    0x421ff435, 0x42203955, 0x42208936, 0x422247f3, 0x4222b548, 0x42238f01, 0x42252ae7, 0x4225a0da,
    0x4225fde1, 0x4226613d, 0x42271065, 0x42281c36, 0x42286f74, 0x4228e67c, 0x42292eea, 0x422b1c05,
    0x422bf616, 0x422ea807, 0x422ee8f5, 0x42300f3f, 0x423070ee, 0x4231837e, 0x42322a9d, 0x4232dde6,
    0x42334935, 0x4426121a, 0x443188b7, 0x4439e216, 0x44411dc4, 0x4446847f, 0x444c5bec, 0x4451c420,
    0x4456adce, 0x445b1831, 0x445ed03a, 0x4462d079, 0x4466671b, 0x446a109e, 0x446d6a61, 0x4470cc24,
    0x447403c3, 0x44771ffb, 0x447a64e4, 0x447dd0a1, 0x44806aff, 0x4481c803, 0x44831541, 0x44845585,
    0x44857e30, 0x4486abf1, 0x4487e3bd, 0x44891764, 0x448b6368, 0x448c7d12, 0x448d7d8c, 0x448e8312,
    0x448f9307, 0x44909e3d, 0x44918f2f, 0x44928dc3, 0x449385d3, 0x449479cf, 0x44956b86, 0x449668b0,
    0x44974a63, 0x44983339, 0x44990799, 0x449a0138, 0x449aeba3, 0x449bc256, 0x449c972c, 0x449d6a14,
    0x449e4cb3, 0x449f3009, 0x44a00057, 0x44a0f4dc, 0x44a1bd5a, 0x44a284a2, 0x44a3416f, 0x44a3fda1,
    0x44a4c230, 0x44a590ce, 0x44a64ea7, 0x44a71e3e, 0x44a7fc38, 0x44a8b951, 0x44a975ef, 0x44aa5671,
    0x44ab0ccc, 0x44abd311, 0x44acaa3a, 0x44ae4676, 0x44afbc0e, 0x44b07646, 0x44b1230c, 0x44b1ea55,
    0x44b2a41e, 0x44b35f1b, 0x44b4216c, 0x44b4eb49, 0x44b5a244, 0x44b66634, 0x44b70dd8, 0x44b7ce77,
    0x44b88791, 0x44b94834, 0x44b9f585, 0x44bab535, 0x44bb7471, 0x44bc2fcd, 0x44bcd8fb, 0x44bd8b11,
    0x44be4207, 0x44bef7f9, 0x44bf98ac, 0x44c04dd9, 0x44c106bd, 0x44c1c815, 0x44c28ecb, 0x44c58a2b,
    0x44c641de, 0x44c712a7, 0x44c8690a, 0x44c936fd, 0x44c9ebb7, 0x44ccaf99, 0x44cd8662, 0x44ce20d6,
    0x44ced3b2, 0x44cf9882, 0x44d050c1, 0x44d12cd4, 0x44d2b8cf, 0x44d743bc, 0x44d7e6fe, 0x44d8ae68,
    0x44da3c20, 0x44daf168, 0x44dd2ca2, 0x44ddf040, 0x44dec0c3, 0x44e10325, 0x44e1c3cb, 0x44e26f17,
    0x44e33376, 0x44e4229b, 0x44e4ae08, 0x44e62ba7, 0x44e708a7, 0x44e7f3c2, 0x44e8bea8, 0x44e9815d,
    0x44eaef88, 0x44ed86e6, 0x44ef2ec0, 0x44f2b88b, 0x44f56712, 0x44fab4b0, 0x44fc8996, 0x44fd62e7,
    0x44fe4fa4, 0x450015d0, 0x45008daf, 0x45017ab8, 0x4501e5f5, 0x4502503f, 0x4502d82a, 0x4503575c,
    0x4503da3a, 0x45044dfd, 0x4505b1f3, 0x4506abf5, 0x45072e6f, 0x4508a56c, 0x45091ceb, 0x450a29ac,
    0x450abd3b, 0x450cf8d2, 0x450eb91b, 0x450fdff3, 0x4510749b, 0x4512c592, 0x45136203, 0x45140666,
    0x4515522f, 0x4515e63f, 0x4517303b, 0x45193bc9, 0x4519e4e1, 0x451aaeaa, 0x451db844, 0x451e98de,
    0x452055c4, 0x4522087e, 0x45231ca1, 0x4524195c, 0x45275f2c, 0x4528852c, 0x452da6cc, 0x452eea44,
    0x45306813, 0x453204d4, 0x45352db6, 0x4539b5a6, 0x453f6e9e, 0x4542fc38, 0x4546e017, 0x454c6c9b,
    0x4556cfa7, 0x40a35fff, 0x40a57fff, 0x40a7bfff, 0x40aa1fff, 0x40ae7fff, 0x40af9fff, 0x40b0bfff,
    0x40b1ffff, 0x40b31fff, 0x40b45fff, 0x40b57fff, 0x40b6bfff, 0x40b7ffff, 0x40ba5fff, 0x40bbbfff,
    0x40bcffff, 0x40be3fff, 0x40c0dfff, 0x40c4dfff, 0x40c61fff, 0x40c75fff, 0x40cb7fff, 0x40cfdfff,
    0x40d2bfff, 0x40d59fff, 0x40d87fff, 0x40de9fff, 0x40e19fff, 0x40e4dfff, 0x40e67fff, 0x40e83fff,
    0x40eb9fff, 0x40ed5fff, 0x40eeffff, 0x40f43fff, 0x40f5ffff, 0x40f97fff, 0x40fb5fff, 0x40fd9fff,
    0x40ff7fff, 0x41036fff, 0x41076fff, 0x41088fff, 0x41099fff, 0x410a9fff, 0x410cdfff, 0x410defff,
    0x41101fff, 0x41127fff, 0x4113afff, 0x4114dfff, 0x41187fff, 0x411b1fff, 0x411ecfff, 0x41219fff,
    0x41240fff, 0x4125bfff, 0x412bcfff, 0x4131dfff, 0x41336fff, 0x4134ffff, 0x41369fff, 0x41382fff,
    0x4139dfff, 0x413d3fff, 0x4142afff, 0x41484fff, 0x414bdfff, 0x414fefff, 0x4151dfff, 0x41565fff,
    0x41585fff, 0x415a5fff, 0x415f1fff, 0x41610fff, 0x41634fff, 0x4165cfff, 0x41682fff, 0x416cdfff,
    0x416f7fff, 0x41720fff, 0x41744fff, 0x4176ffff, 0x417c2fff, 0x41811fff, 0x41828fff, 0x4183dfff,
    0x418557ff, 0x41887fff, 0x4189dfff, 0x418b67ff, 0x418d47ff, 0x418ef7ff, 0x419087ff, 0x419237ff,
    0x4193e7ff, 0x41959fff, 0x41992fff, 0x419adfff, 0x419cd7ff, 0x419ec7ff, 0x41a0dfff, 0x41a2afff,
    0x41a4b7ff, 0x41a6c7ff, 0x41a8bfff, 0x41ab17ff, 0x41ad4fff, 0x41afcfff, 0x41b1f7ff, 0x41b42fff,
    0x41b8ffff, 0x41bbafff, 0x41be07ff, 0x41c0c7ff, 0x41c347ff, 0x41c5efff, 0x41c8e7ff, 0x41cbb7ff,
    0x41ce9fff, 0x41d14fff, 0x41d437ff, 0x41dadfff, 0x41de17ff, 0x41e14fff, 0x41e477ff, 0x41eb9fff,
    0x41ef3fff, 0x41f2f7ff, 0x41f6d7ff, 0x41fabfff, 0x41fea7ff, 0x4201a7ff, 0x42037fff, 0x42058fff,
    0x4207b7ff, 0x4209efff, 0x420e97ff, 0x4210c3ff, 0x421363ff, 0x4215d3ff, 0x42182bff, 0x421ad3ff,
    0x421d6fff, 0x42202bff, 0x4222ebff, 0x4225e3ff, 0x422923ff, 0x422c4bff, 0x422f67ff, 0x423573ff,
    0x4238bbff, 0x423c4bff, 0x423fdbff, 0x424353ff, 0x424767ff, 0x424adbff, 0x424ec7ff, 0x42528bff,
    0x425737ff, 0x425bd7ff, 0x426057ff, 0x4264ebff, 0x42699fff, 0x426e07ff, 0x4272cfff, 0x427857ff,
    0x427defff, 0x4281bfff, 0x4284cdff, 0x4287c9ff, 0x428a91ff, 0x428db3ff, 0x4290f1ff, 0x42948dff,
    0x4297f5ff, 0x429bbfff, 0x429f8fff, 0x42a391ff, 0x42a75dff, 0x42ab1bff, 0x42af19ff, 0x42b3c7ff,
    0x42b81bff, 0x42bd73ff, 0x42c2a1ff, 0x42f09fff, 0x43065fff, 0x43191fff, 0x431f5fff, 0x43259fff,
    0x43308fff, 0x43353fff, 0x4339efff, 0x4341bfff, 0x4344dfff, 0x43498fff, 0x43547fff, 0x435abfff,
    0x4360ffff, 0x43673fff, 0x436a5fff, 0x436d7fff, 0x4373bfff, 0x4376dfff, 0x4379ffff, 0x437eafff,
    0x4380e7ff, 0x438277ff, 0x43833fff, 0x4388b7ff, 0x438bd7ff, 0x438e2fff, 0x438fbfff, 0x439087ff,
    0x439217ff, 0x4393a7ff, 0x43946fff, 0x4395ffff, 0x439857ff, 0x439c3fff, 0x439e97ff, 0x43a027ff,
    0x43a0efff, 0x43a27fff, 0x43a4d7ff, 0x43a59fff, 0x43a72fff, 0x43a7f7ff, 0x43a987ff, 0x43aca7ff,
    0x43b157ff, 0x43b2e7ff, 0x43b477ff, 0x43b85fff, 0x43bab7ff, 0x43bc47ff, 0x43be9fff, 0x43c1bfff,
    0x43c417ff, 0x43c8c7ff, 0x43ca57ff, 0x43cf07ff, 0x43cfcfff, 0x43d2efff, 0x43d547ff, 0x43d60fff,
    0x43d92fff, 0x43d9f7ff, 0x43dc4fff, 0x43dddfff, 0x43dea7ff, 0x43e1c7ff, 0x43e28fff, 0x43e41fff,
    0x43e5afff, 0x43e677ff, 0x43ea5fff, 0x43ebefff, 0x43ed7fff, 0x43ef0fff, 0x43f2f7ff, 0x43f3bfff,
    0x43f54fff, 0x43f86fff, 0x43fc57ff, 0x43fde7ff, 0x44001fff, 0x4400e7ff, 0x4401afff, 0x4402dbff,
    0x4403a3ff, 0x44046bff, 0x440533ff, 0x4405fbff, 0x440727ff, 0x4407efff, 0x440b0fff, 0x440c9fff,
    0x440fbfff, 0x441087ff, 0x441343ff, 0x44140bff, 0x44159bff, 0x44172bff, 0x4419e7ff, 0x441d6bff,
    0x441e33ff, 0x441efbff, 0x441fc3ff, 0x4420efff, 0x4422e3ff, 0x44240fff, 0x44272fff, 0x44285bff,
    0x442dd3ff, 0x4430f3ff, 0x44321fff, 0x4434dbff, 0x443cabff, 0x443dd7ff, 0x443f67ff, 0x444093ff,
    0x44434fff, 0x4444dfff, 0x44466fff, 0x444b83ff, 0x445097ff, 0x44547fff, 0x445abfff, 0x445cb3ff,
    0x445ea7ff, 0x446d7fff, 0x446fd7ff, 0x44754fff, 0x44786fff, 0x44849dff, 0x44865fff, 0x448b0fff,
    0x449217ff, 0x449ba9ff, 0x449f91ff, 0x44a3ddff, 0x44a85bff, 0x44c31dff, 0x44ced5ff, 0x450e16ff,
    0x40aeffff, 0x40c19fff, 0x40ccffff, 0x40d65fff, 0x40deffff, 0x40e5dfff, 0x40ebdfff, 0x40f7bfff,
    0x40fcbfff, 0x41007fff, 0x410bffff, 0x410f7fff, 0x41141fff, 0x411f3fff, 0x4121cfff, 0x41243fff,
    0x4126cfff, 0x4127ffff, 0x412a4fff, 0x4134afff, 0x4136bfff, 0x4137dfff, 0x4138dfff, 0x4139efff,
    0x41444fff, 0x41494fff, 0x414b2fff, 0x414d4fff, 0x414e4fff, 0x414f6fff, 0x41515fff, 0x41525fff,
    0x415a7fff, 0x415b9fff, 0x415f9fff, 0x4163efff, 0x4164dfff, 0x4165bfff, 0x4169efff, 0x416adfff,
    0x416effff, 0x4170ffff, 0x41730fff, 0x41740fff, 0x41753fff, 0x41785fff, 0x41796fff, 0x417a7fff,
    0x417b6fff, 0x417c8fff, 0x417d8fff, 0x417f9fff, 0x418177ff, 0x41829fff, 0x4183bfff, 0x418537ff,
    0x4185e7ff, 0x41866fff, 0x4186efff, 0x418807ff, 0x41889fff, 0x418a4fff, 0x418adfff, 0x418b7fff,
    0x418c8fff, 0x418d37ff, 0x418dc7ff, 0x419017ff, 0x41916fff, 0x4192b7ff, 0x4193e7ff, 0x4195b7ff,
    0x4198e7ff, 0x419f17ff, 0x419fcfff, 0x41a097ff, 0x41a2cfff, 0x41a39fff, 0x41a457ff, 0x41a68fff,
    0x41a8efff, 0x41a9afff, 0x41aa97ff, 0x41ab6fff, 0x41ac57ff, 0x41ae0fff, 0x41aef7ff, 0x41afdfff,
    0x41b0bfff, 0x41b367ff, 0x41b457ff, 0x41b74fff, 0x41b83fff, 0x41b94fff, 0x41ba67ff, 0x41bb57ff,
    0x41bc57ff, 0x41c0afff, 0x41c407ff, 0x41c51fff, 0x41c76fff, 0x41c9dfff, 0x41cb27ff, 0x41cc87ff,
    0x41d377ff, 0x41d4ffff, 0x41d68fff, 0x41d817ff, 0x41db3fff, 0x41dd07ff, 0x41ded7ff, 0x41e0efff,
    0x41e2c7ff, 0x41e4d7ff, 0x41e70fff, 0x41eba7ff, 0x41ee1fff, 0x41f0b7ff, 0x41f377ff, 0x41f9cfff,
    0x41fd0fff, 0x420253ff, 0x42047bff, 0x4206dbff, 0x4209abff, 0x420d13ff, 0x42154bff, 0x421af3ff,
    0x422487ff,
};
static const sk_input_op muon_xgb_input = {
    /* log2_shift */ 0,
    /* column */ {muon_xgb_input_column, 6, SK_INT8, 0},
    /* encoding */ {0, 6, 0, 4},
    /* low */ {0, 6, 0, -2139095040},
    /* high */ {0, 6, 0, 2139095039},
    /* clip_low */ {0, 6, 0, INT32_MIN},
    /* clip_high */ {0, 6, 0, INT32_MAX},
    /* missing */ {0, 6, 0, 1},
    /* sentinel */ {0, 6, 0, 0},
    /* fill */ {0, 6, 0, -1},
    /* shift */ {0, 6, 0, 0},
    /* centre */ {0, 6, 0, 0},
    /* log_offset */ {0, 6, 0, 0},
    /* first_cut */ {muon_xgb_input_first_cut, 6, SK_INT16, 0},
    /* n_cuts */ {muon_xgb_input_n_cuts, 6, SK_INT16, 0},
    /* cuts */ {muon_xgb_input_cuts, 913, SK_INT32, 0},
    /* log2 */ {0, 0, 0, 0},
};

/* ---- trees1: 1 value ---- */

static const sk_trees_op muon_xgb_trees1 = {
    /* n_out */ 1,
    /* leaf_width */ 1,
    /* sizes */ {0, 0, 0, 0},
    /* first_output */ {0, 0, 0, 0},
    /* slot */ {0, 0, 0, 0},
    /* test */ {0, 0, 0, 0},
    /* cut */ {0, 0, 0, 0},
    /* left_size */ {0, 0, 0, 0},
    /* sets */ {0, 0, 0, 0},
    /* leaves */ {0, 0, 0, 0},
    /* bias */ {0, 1, 0, -139244},
};

SK_SHARED int32_t muon_xgb_trees1_part0(const int32_t *x)
{
    const int32_t x0 = x[0];
    const int32_t x1 = x[1];
    const int32_t x2 = x[2];
    const int32_t x3 = x[3];
    const int32_t x4 = x[4];
    const int32_t x5 = x[5];
    int32_t sum = 0;
    if ((uint32_t)x3 <= 137u) {
      if ((uint32_t)x3 <= 85u) {
        if ((uint32_t)x3 <= 52u) {
          if ((uint32_t)x3 <= 27u) {
            if ((uint32_t)x5 <= 38u) sum += 402;
            else sum += 0;
          } else {
            if ((uint32_t)x1 <= 81u) sum += 706;
            else sum += 1088;
          }
        } else {
          if ((uint32_t)x3 <= 67u) {
            if ((uint32_t)x1 <= 75u) sum += 1262;
            else sum += 1780;
          } else {
            if ((uint32_t)x1 <= 72u) sum += 1866;
            else sum += 2541;
          }
        }
      } else {
        if ((uint32_t)x3 <= 116u) {
          if ((uint32_t)x1 <= 69u) {
            if ((uint32_t)x3 <= 100u) sum += 2529;
            else sum += 3305;
          } else {
            if ((uint32_t)x3 <= 105u) sum += 3467;
            else sum += 4510;
          }
        } else {
          if ((uint32_t)x1 <= 64u) {
            if ((uint32_t)x3 <= 125u) sum += 4048;
            else sum += 5046;
          } else {
            if ((uint32_t)x3 <= 128u) sum += 5475;
            else sum += 6607;
          }
        }
      }
    } else {
      if ((uint32_t)x3 <= 166u) {
        if ((uint32_t)x3 <= 153u) {
          if ((uint32_t)x1 <= 68u) {
            if ((uint32_t)x3 <= 145u) sum += 6149;
            else sum += 7045;
          } else {
            if ((uint32_t)x3 <= 147u) sum += 7908;
            else sum += 9182;
          }
        } else {
          if ((uint32_t)x1 <= 81u) {
            if ((uint32_t)x3 <= 160u) sum += 8332;
            else sum += 9563;
          } else {
            if ((uint32_t)x3 <= 159u) sum += 10587;
            else sum += 12035;
          }
        }
      } else {
        if ((uint32_t)x1 <= 66u) {
          if ((uint32_t)x3 <= 178u) {
            if ((uint32_t)x2 <= 24u) sum += 10205;
            else sum += 11930;
          } else {
            if ((uint32_t)x2 <= 21u) sum += 12832;
            else sum += 15048;
          }
        } else {
          if ((uint32_t)x3 <= 176u) {
            if ((uint32_t)x1 <= 115u) sum += 13395;
            else sum += 14921;
          } else {
            if ((uint32_t)x3 <= 181u) sum += 16764;
            else sum += 19115;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 136u) {
      if ((uint32_t)x3 <= 83u) {
        if ((uint32_t)x3 <= 49u) {
          if ((uint32_t)x3 <= 25u) {
            if ((uint32_t)x5 <= 28u) sum += 314;
            else sum += 0;
          } else {
            if ((uint32_t)x1 <= 53u) sum += 477;
            else sum += 813;
          }
        } else {
          if ((uint32_t)x3 <= 65u) {
            if ((uint32_t)x1 <= 51u) sum += 933;
            else sum += 1399;
          } else {
            if ((uint32_t)x1 <= 67u) sum += 1525;
            else sum += 2107;
          }
        }
      } else {
        if ((uint32_t)x3 <= 112u) {
          if ((uint32_t)x1 <= 69u) {
            if ((uint32_t)x3 <= 97u) sum += 2137;
            else sum += 2772;
          } else {
            if ((uint32_t)x3 <= 102u) sum += 2940;
            else sum += 3781;
          }
        } else {
          if ((uint32_t)x1 <= 64u) {
            if ((uint32_t)x3 <= 124u) sum += 3452;
            else sum += 4408;
          } else {
            if ((uint32_t)x3 <= 124u) sum += 4529;
            else sum += 5592;
          }
        }
      }
    } else {
      if ((uint32_t)x3 <= 168u) {
        if ((uint32_t)x3 <= 154u) {
          if ((uint32_t)x1 <= 74u) {
            if ((uint32_t)x3 <= 145u) sum += 5416;
            else sum += 6391;
          } else {
            if ((uint32_t)x3 <= 148u) sum += 7046;
            else sum += 8512;
          }
        } else {
          if ((uint32_t)x1 <= 71u) {
            if ((uint32_t)x3 <= 163u) sum += 7688;
            else sum += 8879;
          } else {
            if ((uint32_t)x3 <= 163u) sum += 9815;
            else sum += 11379;
          }
        }
      } else {
        if ((uint32_t)x1 <= 84u) {
          if ((uint32_t)x3 <= 178u) {
            if ((uint32_t)x1 <= 30u) sum += 9804;
            else sum += 11405;
          } else {
            if ((uint32_t)x2 <= 21u) sum += 11739;
            else sum += 13800;
          }
        } else {
          if ((uint32_t)x3 <= 178u) {
            if ((uint32_t)x3 <= 174u) sum += 12825;
            else sum += 14559;
          } else {
            if ((uint32_t)x1 <= 120u) sum += 15623;
            else sum += 17786;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 137u) {
      if ((uint32_t)x3 <= 85u) {
        if ((uint32_t)x3 <= 53u) {
          if ((uint32_t)x3 <= 33u) {
            if ((uint32_t)x3 <= 15u) sum += 0;
            else sum += 272;
          } else {
            if ((uint32_t)x5 <= 57u) sum += 711;
            else sum += 298;
          }
        } else {
          if ((uint32_t)x3 <= 72u) {
            if ((uint32_t)x1 <= 83u) sum += 953;
            else sum += 1403;
          } else {
            if ((uint32_t)x1 <= 47u) sum += 1369;
            else sum += 1977;
          }
        }
      } else {
        if ((uint32_t)x3 <= 119u) {
          if ((uint32_t)x3 <= 104u) {
            if ((uint32_t)x1 <= 79u) sum += 1985;
            else sum += 2667;
          } else {
            if ((uint32_t)x1 <= 57u) sum += 2628;
            else sum += 3492;
          }
        } else {
          if ((uint32_t)x1 <= 82u) {
            if ((uint32_t)x3 <= 130u) sum += 3482;
            else sum += 4205;
          } else {
            if ((uint32_t)x3 <= 129u) sum += 4531;
            else sum += 5373;
          }
        }
      }
    } else {
      if ((uint32_t)x3 <= 168u) {
        if ((uint32_t)x3 <= 155u) {
          if ((uint32_t)x1 <= 107u) {
            if ((uint32_t)x1 <= 45u) sum += 5138;
            else sum += 6136;
          } else {
            if ((uint32_t)x3 <= 149u) sum += 6742;
            else sum += 8115;
          }
        } else {
          if ((uint32_t)x1 <= 69u) {
            if ((uint32_t)x2 <= 41u) sum += 6643;
            else sum += 7804;
          } else {
            if ((uint32_t)x3 <= 163u) sum += 8812;
            else sum += 10112;
          }
        }
      } else {
        if ((uint32_t)x1 <= 50u) {
          if ((uint32_t)x3 <= 176u) {
            if ((uint32_t)x2 <= 24u) sum += 7671;
            else sum += 9347;
          } else {
            if ((uint32_t)x2 <= 21u) sum += 9769;
            else sum += 11530;
          }
        } else {
          if ((uint32_t)x3 <= 179u) {
            if ((uint32_t)x3 <= 174u) sum += 11033;
            else sum += 12717;
          } else {
            if ((uint32_t)x1 <= 120u) sum += 13835;
            else sum += 16031;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 138u) {
      if ((uint32_t)x3 <= 89u) {
        if ((uint32_t)x3 <= 55u) {
          if ((uint32_t)x3 <= 36u) {
            if ((uint32_t)x1 <= 82u) sum += 0;
            else sum += 266;
          } else {
            if ((uint32_t)x1 <= 79u) sum += 425;
            else sum += 757;
          }
        } else {
          if ((uint32_t)x3 <= 73u) {
            if ((uint32_t)x1 <= 53u) sum += 788;
            else sum += 1230;
          } else {
            if ((uint32_t)x1 <= 79u) sum += 1354;
            else sum += 1895;
          }
        }
      } else {
        if ((uint32_t)x3 <= 122u) {
          if ((uint32_t)x1 <= 107u) {
            if ((uint32_t)x3 <= 107u) sum += 1942;
            else sum += 2644;
          } else {
            if ((uint32_t)x3 <= 108u) sum += 2718;
            else sum += 3601;
          }
        } else {
          if ((uint32_t)x1 <= 68u) {
            if ((uint32_t)x2 <= 83u) sum += 3087;
            else sum += 3845;
          } else {
            if ((uint32_t)x1 <= 131u) sum += 4256;
            else sum += 4998;
          }
        }
      }
    } else {
      if ((uint32_t)x3 <= 168u) {
        if ((uint32_t)x3 <= 156u) {
          if ((uint32_t)x1 <= 76u) {
            if ((uint32_t)x2 <= 25u) sum += 4051;
            else sum += 5106;
          } else {
            if ((uint32_t)x3 <= 150u) sum += 5895;
            else sum += 7146;
          }
        } else {
          if ((uint32_t)x1 <= 42u) {
            if ((uint32_t)x2 <= 21u) sum += 5493;
            else sum += 6582;
          } else {
            if ((uint32_t)x1 <= 103u) sum += 7554;
            else sum += 8840;
          }
        }
      } else {
        if ((uint32_t)x1 <= 75u) {
          if ((uint32_t)x3 <= 178u) {
            if ((uint32_t)x2 <= 6u) sum += 6694;
            else sum += 8622;
          } else {
            if ((uint32_t)x1 <= 26u) sum += 9307;
            else sum += 11077;
          }
        } else {
          if ((uint32_t)x3 <= 178u) {
            if ((uint32_t)x2 <= 24u) sum += 9848;
            else sum += 11365;
          } else {
            if ((uint32_t)x2 <= 30u) sum += 12577;
            else sum += 14523;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 135u) {
      if ((uint32_t)x3 <= 79u) {
        if ((uint32_t)x3 <= 44u) {
          if ((uint32_t)x3 <= 21u) {
            if ((uint32_t)x5 <= 29u) sum += 309;
            else sum += 0;
          } else {
            if ((uint32_t)x5 <= 44u) sum += 616;
            else sum += 270;
          }
        } else {
          if ((uint32_t)x3 <= 58u) {
            if ((uint32_t)x5 <= 69u) sum += 967;
            else sum += 501;
          } else {
            if ((uint32_t)x1 <= 115u) sum += 1201;
            else sum += 1688;
          }
        }
      } else {
        if ((uint32_t)x3 <= 111u) {
          if ((uint32_t)x1 <= 100u) {
            if ((uint32_t)x3 <= 96u) sum += 1664;
            else sum += 2168;
          } else {
            if ((uint32_t)x3 <= 95u) sum += 2188;
            else sum += 2844;
          }
        } else {
          if ((uint32_t)x1 <= 92u) {
            if ((uint32_t)x3 <= 124u) sum += 2687;
            else sum += 3387;
          } else {
            if ((uint32_t)x3 <= 125u) sum += 3572;
            else sum += 4359;
          }
        }
      }
    } else {
      if ((uint32_t)x3 <= 163u) {
        if ((uint32_t)x3 <= 150u) {
          if ((uint32_t)x1 <= 42u) {
            if ((uint32_t)x2 <= 59u) sum += 3565;
            else sum += 4327;
          } else {
            if ((uint32_t)x2 <= 33u) sum += 4455;
            else sum += 5539;
          }
        } else {
          if ((uint32_t)x1 <= 103u) {
            if ((uint32_t)x1 <= 41u) sum += 5263;
            else sum += 6274;
          } else {
            if ((uint32_t)x2 <= 38u) sum += 6749;
            else sum += 7835;
          }
        }
      } else {
        if ((uint32_t)x3 <= 174u) {
          if ((uint32_t)x1 <= 52u) {
            if ((uint32_t)x2 <= 28u) sum += 6006;
            else sum += 7277;
          } else {
            if ((uint32_t)x1 <= 116u) sum += 8252;
            else sum += 9532;
          }
        } else {
          if ((uint32_t)x1 <= 53u) {
            if ((uint32_t)x2 <= 59u) sum += 8452;
            else sum += 10346;
          } else {
            if ((uint32_t)x3 <= 182u) sum += 10861;
            else sum += 12849;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 138u) {
      if ((uint32_t)x3 <= 89u) {
        if ((uint32_t)x3 <= 57u) {
          if ((uint32_t)x3 <= 37u) {
            if ((uint32_t)x1 <= 55u) sum += 0;
            else sum += 238;
          } else {
            if ((uint32_t)x2 <= 161u) sum += 448;
            else sum += 829;
          }
        } else {
          if ((uint32_t)x1 <= 43u) {
            if ((uint32_t)x2 <= 128u) sum += 683;
            else sum += 1035;
          } else {
            if ((uint32_t)x3 <= 76u) sum += 1088;
            else sum += 1559;
          }
        }
      } else {
        if ((uint32_t)x3 <= 119u) {
          if ((uint32_t)x1 <= 68u) {
            if ((uint32_t)x3 <= 107u) sum += 1487;
            else sum += 1981;
          } else {
            if ((uint32_t)x3 <= 105u) sum += 2039;
            else sum += 2627;
          }
        } else {
          if ((uint32_t)x1 <= 54u) {
            if ((uint32_t)x2 <= 86u) sum += 2373;
            else sum += 2958;
          } else {
            if ((uint32_t)x3 <= 130u) sum += 3248;
            else sum += 3888;
          }
        }
      }
    } else {
      if ((uint32_t)x3 <= 166u) {
        if ((uint32_t)x3 <= 153u) {
          if ((uint32_t)x1 <= 63u) {
            if ((uint32_t)x2 <= 17u) sum += 2961;
            else sum += 3953;
          } else {
            if ((uint32_t)x2 <= 33u) sum += 4203;
            else sum += 5258;
          }
        } else {
          if ((uint32_t)x1 <= 103u) {
            if ((uint32_t)x1 <= 33u) sum += 4719;
            else sum += 5753;
          } else {
            if ((uint32_t)x2 <= 34u) sum += 6213;
            else sum += 7305;
          }
        }
      } else {
        if ((uint32_t)x1 <= 101u) {
          if ((uint32_t)x3 <= 175u) {
            if ((uint32_t)x1 <= 33u) sum += 5888;
            else sum += 7204;
          } else {
            if ((uint32_t)x1 <= 28u) sum += 7345;
            else sum += 8957;
          }
        } else {
          if ((uint32_t)x3 <= 176u) {
            if ((uint32_t)x2 <= 40u) sum += 8135;
            else sum += 9442;
          } else {
            if ((uint32_t)x0 <= 51u) sum += 10083;
            else sum += 11959;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 141u) {
      if ((uint32_t)x3 <= 92u) {
        if ((uint32_t)x3 <= 57u) {
          if ((uint32_t)x3 <= 31u) {
            if ((uint32_t)x5 <= 39u) sum += 320;
            else sum += 0;
          } else {
            if ((uint32_t)x1 <= 50u) sum += 449;
            else sum += 748;
          }
        } else {
          if ((uint32_t)x3 <= 76u) {
            if ((uint32_t)x5 <= 75u) sum += 1119;
            else sum += 663;
          } else {
            if ((uint32_t)x2 <= 145u) sum += 1329;
            else sum += 1968;
          }
        }
      } else {
        if ((uint32_t)x3 <= 122u) {
          if ((uint32_t)x1 <= 117u) {
            if ((uint32_t)x2 <= 86u) sum += 1629;
            else sum += 2124;
          } else {
            if ((uint32_t)x3 <= 111u) sum += 2378;
            else sum += 3069;
          }
        } else {
          if ((uint32_t)x1 <= 101u) {
            if ((uint32_t)x2 <= 61u) sum += 2476;
            else sum += 3129;
          } else {
            if ((uint32_t)x3 <= 132u) sum += 3419;
            else sum += 4073;
          }
        }
      }
    } else {
      if ((uint32_t)x3 <= 170u) {
        if ((uint32_t)x3 <= 157u) {
          if ((uint32_t)x1 <= 115u) {
            if ((uint32_t)x2 <= 25u) sum += 3331;
            else sum += 4294;
          } else {
            if ((uint32_t)x2 <= 69u) sum += 5074;
            else sum += 5969;
          }
        } else {
          if ((uint32_t)x1 <= 83u) {
            if ((uint32_t)x2 <= 24u) sum += 4437;
            else sum += 5533;
          } else {
            if ((uint32_t)x2 <= 33u) sum += 6076;
            else sum += 7120;
          }
        }
      } else {
        if ((uint32_t)x1 <= 101u) {
          if ((uint32_t)x0 <= 34u) {
            if ((uint32_t)x1 <= 22u) sum += 5211;
            else sum += 6748;
          } else {
            if ((uint32_t)x3 <= 180u) sum += 7170;
            else sum += 8719;
          }
        } else {
          if ((uint32_t)x3 <= 181u) {
            if ((uint32_t)x2 <= 31u) sum += 8285;
            else sum += 9676;
          } else {
            if ((uint32_t)x2 <= 41u) sum += 10407;
            else sum += 12455;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 134u) {
      if ((uint32_t)x3 <= 79u) {
        if ((uint32_t)x3 <= 45u) {
          if ((uint32_t)x3 <= 16u) {
            if ((uint32_t)x5 <= 23u) sum += 246;
            else sum += 0;
          } else {
            if ((uint32_t)x2 <= 155u) sum += 327;
            else sum += 580;
          }
        } else {
          if ((uint32_t)x1 <= 107u) {
            if ((uint32_t)x3 <= 62u) sum += 623;
            else sum += 920;
          } else {
            if ((uint32_t)x3 <= 65u) sum += 987;
            else sum += 1380;
          }
        }
      } else {
        if ((uint32_t)x3 <= 109u) {
          if ((uint32_t)x1 <= 40u) {
            if ((uint32_t)x2 <= 130u) sum += 1111;
            else sum += 1568;
          } else {
            if ((uint32_t)x2 <= 67u) sum += 1359;
            else sum += 1855;
          }
        } else {
          if ((uint32_t)x1 <= 45u) {
            if ((uint32_t)x2 <= 119u) sum += 1903;
            else sum += 2566;
          } else {
            if ((uint32_t)x3 <= 121u) sum += 2406;
            else sum += 2944;
          }
        }
      }
    } else {
      if ((uint32_t)x3 <= 163u) {
        if ((uint32_t)x3 <= 149u) {
          if ((uint32_t)x1 <= 107u) {
            if ((uint32_t)x1 <= 18u) sum += 2539;
            else sum += 3322;
          } else {
            if ((uint32_t)x2 <= 45u) sum += 3532;
            else sum += 4467;
          }
        } else {
          if ((uint32_t)x1 <= 114u) {
            if ((uint32_t)x1 <= 20u) sum += 3558;
            else sum += 4495;
          } else {
            if ((uint32_t)x2 <= 45u) sum += 5183;
            else sum += 5893;
          }
        }
      } else {
        if ((uint32_t)x1 <= 46u) {
          if ((uint32_t)x3 <= 180u) {
            if ((uint32_t)x2 <= 49u) sum += 4877;
            else sum += 5848;
          } else {
            if ((uint32_t)x2 <= 34u) sum += 6247;
            else sum += 7787;
          }
        } else {
          if ((uint32_t)x3 <= 174u) {
            if ((uint32_t)x2 <= 18u) sum += 5584;
            else sum += 6848;
          } else {
            if ((uint32_t)x0 <= 37u) sum += 7363;
            else sum += 9016;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 141u) {
      if ((uint32_t)x3 <= 94u) {
        if ((uint32_t)x3 <= 53u) {
          if ((uint32_t)x3 <= 23u) {
            if ((uint32_t)x2 <= 170u) sum += 0;
            else sum += 238;
          } else {
            if ((uint32_t)x2 <= 162u) sum += 268;
            else sum += 554;
          }
        } else {
          if ((uint32_t)x3 <= 70u) {
            if ((uint32_t)x2 <= 148u) sum += 543;
            else sum += 910;
          } else {
            if ((uint32_t)x2 <= 145u) sum += 928;
            else sum += 1449;
          }
        }
      } else {
        if ((uint32_t)x3 <= 124u) {
          if ((uint32_t)x1 <= 42u) {
            if ((uint32_t)x3 <= 114u) sum += 1163;
            else sum += 1575;
          } else {
            if ((uint32_t)x3 <= 111u) sum += 1671;
            else sum += 2149;
          }
        } else {
          if ((uint32_t)x1 <= 114u) {
            if ((uint32_t)x2 <= 86u) sum += 2050;
            else sum += 2638;
          } else {
            if ((uint32_t)x2 <= 105u) sum += 2900;
            else sum += 3643;
          }
        }
      }
    } else {
      if ((uint32_t)x3 <= 171u) {
        if ((uint32_t)x3 <= 160u) {
          if ((uint32_t)x1 <= 102u) {
            if ((uint32_t)x2 <= 57u) sum += 2838;
            else sum += 3556;
          } else {
            if ((uint32_t)x2 <= 45u) sum += 3785;
            else sum += 4679;
          }
        } else {
          if ((uint32_t)x1 <= 33u) {
            if ((uint32_t)x2 <= 70u) sum += 3571;
            else sum += 4599;
          } else {
            if ((uint32_t)x2 <= 29u) sum += 4623;
            else sum += 5697;
          }
        }
      } else {
        if ((uint32_t)x1 <= 116u) {
          if ((uint32_t)x2 <= 20u) {
            if ((uint32_t)x3 <= 182u) sum += 4773;
            else sum += 6143;
          } else {
            if ((uint32_t)x4 <= 74u) sum += 7213;
            else sum += 5508;
          }
        } else {
          if ((uint32_t)x3 <= 182u) {
            if ((uint32_t)x2 <= 29u) sum += 7033;
            else sum += 8380;
          } else {
            if ((uint32_t)x2 <= 1u) sum += 7108;
            else sum += 9886;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 132u) {
      if ((uint32_t)x3 <= 78u) {
        if ((uint32_t)x3 <= 43u) {
          if ((uint32_t)x1 <= 82u) {
            if ((uint32_t)x3 <= 14u) sum += 0;
            else sum += 208;
          } else {
            if ((uint32_t)x3 <= 13u) sum += 182;
            else sum += 425;
          }
        } else {
          if ((uint32_t)x1 <= 36u) {
            if ((uint32_t)x2 <= 138u) sum += 345;
            else sum += 612;
          } else {
            if ((uint32_t)x3 <= 64u) sum += 656;
            else sum += 941;
          }
        }
      } else {
        if ((uint32_t)x3 <= 105u) {
          if ((uint32_t)x2 <= 128u) {
            if ((uint32_t)x5 <= 77u) sum += 1180;
            else sum += 736;
          } else {
            if ((uint32_t)x4 <= 111u) sum += 1677;
            else sum += 1125;
          }
        } else {
          if ((uint32_t)x1 <= 100u) {
            if ((uint32_t)x2 <= 119u) sum += 1523;
            else sum += 2092;
          } else {
            if ((uint32_t)x2 <= 102u) sum += 2030;
            else sum += 2547;
          }
        }
      }
    } else {
      if ((uint32_t)x3 <= 163u) {
        if ((uint32_t)x3 <= 149u) {
          if ((uint32_t)x1 <= 39u) {
            if ((uint32_t)x2 <= 17u) sum += 1524;
            else sum += 2300;
          } else {
            if ((uint32_t)x2 <= 33u) sum += 2422;
            else sum += 3206;
          }
        } else {
          if ((uint32_t)x1 <= 45u) {
            if ((uint32_t)x2 <= 69u) sum += 2769;
            else sum += 3531;
          } else {
            if ((uint32_t)x2 <= 24u) sum += 3450;
            else sum += 4320;
          }
        }
      } else {
        if ((uint32_t)x1 <= 101u) {
          if ((uint32_t)x3 <= 173u) {
            if ((uint32_t)x2 <= 8u) sum += 2961;
            else sum += 4381;
          } else {
            if ((uint32_t)x1 <= 23u) sum += 4707;
            else sum += 5985;
          }
        } else {
          if ((uint32_t)x3 <= 176u) {
            if ((uint32_t)x5 <= 110u) sum += 5887;
            else sum += 4578;
          } else {
            if ((uint32_t)x3 <= 182u) sum += 7023;
            else sum += 8447;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 141u) {
      if ((uint32_t)x3 <= 94u) {
        if ((uint32_t)x3 <= 58u) {
          if ((uint32_t)x3 <= 40u) {
            if ((uint32_t)x5 <= 53u) sum += 331;
            else sum += 0;
          } else {
            if ((uint32_t)x5 <= 68u) sum += 636;
            else sum += 241;
          }
        } else {
          if ((uint32_t)x1 <= 107u) {
            if ((uint32_t)x2 <= 103u) sum += 615;
            else sum += 913;
          } else {
            if ((uint32_t)x2 <= 148u) sum += 1076;
            else sum += 1450;
          }
        }
      } else {
        if ((uint32_t)x3 <= 124u) {
          if ((uint32_t)x1 <= 117u) {
            if ((uint32_t)x2 <= 54u) sum += 1026;
            else sum += 1501;
          } else {
            if ((uint32_t)x2 <= 33u) sum += 1428;
            else sum += 2061;
          }
        } else {
          if ((uint32_t)x1 <= 16u) {
            if ((uint32_t)x2 <= 48u) sum += 1157;
            else sum += 1769;
          } else {
            if ((uint32_t)x2 <= 105u) sum += 2189;
            else sum += 2767;
          }
        }
      }
    } else {
      if ((uint32_t)x3 <= 172u) {
        if ((uint32_t)x3 <= 158u) {
          if ((uint32_t)x1 <= 105u) {
            if ((uint32_t)x1 <= 14u) sum += 2175;
            else sum += 2918;
          } else {
            if ((uint32_t)x2 <= 99u) sum += 3475;
            else sum += 4349;
          }
        } else {
          if ((uint32_t)x1 <= 34u) {
            if ((uint32_t)x2 <= 70u) sum += 2978;
            else sum += 3893;
          } else {
            if ((uint32_t)x2 <= 29u) sum += 3840;
            else sum += 4786;
          }
        }
      } else {
        if ((uint32_t)x1 <= 36u) {
          if ((uint32_t)x3 <= 184u) {
            if ((uint32_t)x2 <= 3u) sum += 2698;
            else sum += 4431;
          } else {
            if ((uint32_t)x2 <= 32u) sum += 4921;
            else sum += 6836;
          }
        } else {
          if ((uint32_t)x3 <= 183u) {
            if ((uint32_t)x2 <= 25u) sum += 5075;
            else sum += 6383;
          } else {
            if ((uint32_t)x2 <= 58u) sum += 7000;
            else sum += 9215;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 131u) {
      if ((uint32_t)x3 <= 82u) {
        if ((uint32_t)x3 <= 48u) {
          if ((uint32_t)x1 <= 51u) {
            if ((uint32_t)x2 <= 115u) sum += 0;
            else sum += 206;
          } else {
            if ((uint32_t)x3 <= 20u) sum += 225;
            else sum += 432;
          }
        } else {
          if ((uint32_t)x5 <= 76u) {
            if ((uint32_t)x3 <= 65u) sum += 594;
            else sum += 869;
          } else {
            if ((uint32_t)x2 <= 121u) sum += 97;
            else sum += 484;
          }
        }
      } else {
        if ((uint32_t)x3 <= 109u) {
          if ((uint32_t)x1 <= 23u) {
            if ((uint32_t)x2 <= 133u) sum += 658;
            else sum += 1125;
          } else {
            if ((uint32_t)x2 <= 131u) sum += 1065;
            else sum += 1483;
          }
        } else {
          if ((uint32_t)x1 <= 27u) {
            if ((uint32_t)x2 <= 122u) sum += 1076;
            else sum += 1663;
          } else {
            if ((uint32_t)x2 <= 95u) sum += 1530;
            else sum += 1985;
          }
        }
      }
    } else {
      if ((uint32_t)x3 <= 162u) {
        if ((uint32_t)x3 <= 149u) {
          if ((uint32_t)x1 <= 114u) {
            if ((uint32_t)x2 <= 85u) sum += 1811;
            else sum += 2398;
          } else {
            if ((uint32_t)x2 <= 101u) sum += 2606;
            else sum += 3396;
          }
        } else {
          if ((uint32_t)x1 <= 114u) {
            if ((uint32_t)x2 <= 13u) sum += 1992;
            else sum += 2902;
          } else {
            if ((uint32_t)x4 <= 71u) sum += 3901;
            else sum += 2787;
          }
        }
      } else {
        if ((uint32_t)x1 <= 101u) {
          if ((uint32_t)x3 <= 180u) {
            if ((uint32_t)x2 <= 46u) sum += 3306;
            else sum += 4192;
          } else {
            if ((uint32_t)x2 <= 31u) sum += 4378;
            else sum += 5700;
          }
        } else {
          if ((uint32_t)x3 <= 177u) {
            if ((uint32_t)x1 <= 133u) sum += 4443;
            else sum += 5339;
          } else {
            if ((uint32_t)x2 <= 3u) sum += 5057;
            else sum += 6644;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 142u) {
      if ((uint32_t)x3 <= 96u) {
        if ((uint32_t)x3 <= 58u) {
          if ((uint32_t)x3 <= 26u) {
            if ((uint32_t)x5 <= 22u) sum += 194;
            else sum += 0;
          } else {
            if ((uint32_t)x5 <= 68u) sum += 381;
            else sum += 42;
          }
        } else {
          if ((uint32_t)x1 <= 119u) {
            if ((uint32_t)x5 <= 102u) sum += 621;
            else sum += 146;
          } else {
            if ((uint32_t)x2 <= 104u) sum += 723;
            else sum += 1063;
          }
        }
      } else {
        if ((uint32_t)x3 <= 119u) {
          if ((uint32_t)x5 <= 104u) {
            if ((uint32_t)x2 <= 37u) sum += 740;
            else sum += 1310;
          } else {
            if ((uint32_t)x2 <= 135u) sum += 498;
            else sum += 1545;
          }
        } else {
          if ((uint32_t)x1 <= 110u) {
            if ((uint32_t)x1 <= 16u) sum += 1125;
            else sum += 1622;
          } else {
            if ((uint32_t)x2 <= 44u) sum += 1703;
            else sum += 2265;
          }
        }
      }
    } else {
      if ((uint32_t)x3 <= 173u) {
        if ((uint32_t)x1 <= 45u) {
          if ((uint32_t)x3 <= 161u) {
            if ((uint32_t)x2 <= 98u) sum += 1835;
            else sum += 2677;
          } else {
            if ((uint32_t)x2 <= 78u) sum += 2503;
            else sum += 3583;
          }
        } else {
          if ((uint32_t)x3 <= 157u) {
            if ((uint32_t)x2 <= 24u) sum += 2022;
            else sum += 2861;
          } else {
            if ((uint32_t)x2 <= 40u) sum += 3193;
            else sum += 3940;
          }
        }
      } else {
        if ((uint32_t)x1 <= 36u) {
          if ((uint32_t)x2 <= 61u) {
            if ((uint32_t)x3 <= 184u) sum += 3142;
            else sum += 4339;
          } else {
            if ((uint32_t)x4 <= 103u) sum += 5257;
            else sum += 3229;
          }
        } else {
          if ((uint32_t)x2 <= 26u) {
            if ((uint32_t)x4 <= 27u) sum += 4797;
            else sum += 3109;
          } else {
            if ((uint32_t)x4 <= 43u) sum += 6950;
            else sum += 4936;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 130u) {
      if ((uint32_t)x3 <= 76u) {
        if ((uint32_t)x3 <= 40u) {
          if ((uint32_t)x2 <= 155u) {
            if ((uint32_t)x5 <= 42u) sum += 268;
            else sum += 0;
          } else {
            if ((uint32_t)x3 <= 11u) sum += 257;
            else sum += 470;
          }
        } else {
          if ((uint32_t)x2 <= 156u) {
            if ((uint32_t)x4 <= 85u) sum += 634;
            else sum += 376;
          } else {
            if ((uint32_t)x3 <= 65u) sum += 754;
            else sum += 1182;
          }
        }
      } else {
        if ((uint32_t)x3 <= 103u) {
          if ((uint32_t)x2 <= 115u) {
            if ((uint32_t)x5 <= 87u) sum += 865;
            else sum += 390;
          } else {
            if ((uint32_t)x4 <= 112u) sum += 1269;
            else sum += 786;
          }
        } else {
          if ((uint32_t)x1 <= 121u) {
            if ((uint32_t)x2 <= 122u) sum += 1123;
            else sum += 1604;
          } else {
            if ((uint32_t)x2 <= 10u) sum += 993;
            else sum += 1798;
          }
        }
      }
    } else {
      if ((uint32_t)x3 <= 166u) {
        if ((uint32_t)x3 <= 150u) {
          if ((uint32_t)x1 <= 23u) {
            if ((uint32_t)x4 <= 124u) sum += 1507;
            else sum += 533;
          } else {
            if ((uint32_t)x2 <= 60u) sum += 1793;
            else sum += 2344;
          }
        } else {
          if ((uint32_t)x1 <= 103u) {
            if ((uint32_t)x2 <= 25u) sum += 1961;
            else sum += 2624;
          } else {
            if ((uint32_t)x4 <= 71u) sum += 3362;
            else sum += 2237;
          }
        }
      } else {
        if ((uint32_t)x1 <= 116u) {
          if ((uint32_t)x3 <= 181u) {
            if ((uint32_t)x2 <= 10u) sum += 2403;
            else sum += 3498;
          } else {
            if ((uint32_t)x2 <= 58u) sum += 4082;
            else sum += 5793;
          }
        } else {
          if ((uint32_t)x3 <= 177u) {
            if ((uint32_t)x2 <= 56u) sum += 4040;
            else sum += 5249;
          } else {
            if ((uint32_t)x2 <= 1u) sum += 4088;
            else sum += 5839;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 145u) {
      if ((uint32_t)x3 <= 98u) {
        if ((uint32_t)x3 <= 62u) {
          if ((uint32_t)x1 <= 96u) {
            if ((uint32_t)x2 <= 113u) sum += 0;
            else sum += 199;
          } else {
            if ((uint32_t)x3 <= 38u) sum += 257;
            else sum += 479;
          }
        } else {
          if ((uint32_t)x2 <= 140u) {
            if ((uint32_t)x4 <= 84u) sum += 644;
            else sum += 340;
          } else {
            if ((uint32_t)x4 <= 94u) sum += 1040;
            else sum += 688;
          }
        }
      } else {
        if ((uint32_t)x3 <= 127u) {
          if ((uint32_t)x4 <= 108u) {
            if ((uint32_t)x2 <= 80u) sum += 855;
            else sum += 1407;
          } else {
            if ((uint32_t)x2 <= 133u) sum += 520;
            else sum += 1234;
          }
        } else {
          if ((uint32_t)x1 <= 91u) {
            if ((uint32_t)x2 <= 105u) sum += 1168;
            else sum += 1742;
          } else {
            if ((uint32_t)x2 <= 48u) sum += 1484;
            else sum += 1984;
          }
        }
      }
    } else {
      if ((uint32_t)x3 <= 173u) {
        if ((uint32_t)x1 <= 115u) {
          if ((uint32_t)x1 <= 15u) {
            if ((uint32_t)x2 <= 20u) sum += 1032;
            else sum += 1754;
          } else {
            if ((uint32_t)x3 <= 160u) sum += 2020;
            else sum += 2642;
          }
        } else {
          if ((uint32_t)x3 <= 159u) {
            if ((uint32_t)x4 <= 77u) sum += 2722;
            else sum += 1708;
          } else {
            if ((uint32_t)x5 <= 100u) sum += 3652;
            else sum += 2697;
          }
        }
      } else {
        if ((uint32_t)x1 <= 36u) {
          if ((uint32_t)x0 <= 14u) {
            if ((uint32_t)x1 <= 26u) sum += 1138;
            else sum += 2945;
          } else {
            if ((uint32_t)x5 <= 121u) sum += 3350;
            else sum += 2412;
          }
        } else {
          if ((uint32_t)x2 <= 12u) {
            if ((uint32_t)x5 <= 85u) sum += 3585;
            else sum += 1325;
          } else {
            if ((uint32_t)x4 <= 28u) sum += 5953;
            else sum += 4033;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 139u) {
      if ((uint32_t)x3 <= 86u) {
        if ((uint32_t)x3 <= 48u) {
          if ((uint32_t)x2 <= 171u) {
            if ((uint32_t)x4 <= 80u) sum += 2392;
            else sum += 2222;
          } else {
            if ((uint32_t)x3 <= 21u) sum += 2395;
            else sum += 2647;
          }
        } else {
          if ((uint32_t)x2 <= 89u) {
            if ((uint32_t)x4 <= 39u) sum += 2629;
            else sum += 2254;
          } else {
            if ((uint32_t)x4 <= 101u) sum += 2817;
            else sum += 2508;
          }
        }
      } else {
        if ((uint32_t)x3 <= 116u) {
          if ((uint32_t)x5 <= 103u) {
            if ((uint32_t)x2 <= 49u) sum += 2671;
            else sum += 3110;
          } else {
            if ((uint32_t)x2 <= 131u) sum += 2399;
            else sum += 3023;
          }
        } else {
          if ((uint32_t)x5 <= 119u) {
            if ((uint32_t)x2 <= 48u) sum += 3141;
            else sum += 3594;
          } else {
            if ((uint32_t)x2 <= 119u) sum += 2504;
            else sum += 3245;
          }
        }
      }
    } else {
      if ((uint32_t)x3 <= 170u) {
        if ((uint32_t)x1 <= 50u) {
          if ((uint32_t)x1 <= 10u) {
            if ((uint32_t)x2 <= 92u) sum += 3202;
            else sum += 3840;
          } else {
            if ((uint32_t)x3 <= 156u) sum += 3677;
            else sum += 4231;
          }
        } else {
          if ((uint32_t)x3 <= 157u) {
            if ((uint32_t)x2 <= 15u) sum += 3443;
            else sum += 4250;
          } else {
            if ((uint32_t)x2 <= 3u) sum += 3556;
            else sum += 4870;
          }
        }
      } else {
        if ((uint32_t)x1 <= 116u) {
          if ((uint32_t)x2 <= 63u) {
            if ((uint32_t)x3 <= 184u) sum += 4649;
            else sum += 6037;
          } else {
            if ((uint32_t)x4 <= 90u) sum += 6889;
            else sum += 5032;
          }
        } else {
          if ((uint32_t)x3 <= 182u) {
            if ((uint32_t)x5 <= 109u) sum += 6199;
            else sum += 4756;
          } else {
            if ((uint32_t)x4 <= 81u) sum += 7341;
            else sum += 0;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 145u) {
      if ((uint32_t)x3 <= 89u) {
        if ((uint32_t)x3 <= 52u) {
          if ((uint32_t)x1 <= 109u) {
            if ((uint32_t)x3 <= 14u) sum += 1535;
            else sum += 1717;
          } else {
            if ((uint32_t)x3 <= 10u) sum += 1685;
            else sum += 1895;
          }
        } else {
          if ((uint32_t)x1 <= 30u) {
            if ((uint32_t)x2 <= 62u) sum += 1525;
            else sum += 1843;
          } else {
            if ((uint32_t)x2 <= 103u) sum += 1878;
            else sum += 2131;
          }
        }
      } else {
        if ((uint32_t)x3 <= 117u) {
          if ((uint32_t)x1 <= 12u) {
            if ((uint32_t)x2 <= 129u) sum += 1819;
            else sum += 2236;
          } else {
            if ((uint32_t)x2 <= 103u) sum += 2191;
            else sum += 2511;
          }
        } else {
          if ((uint32_t)x1 <= 101u) {
            if ((uint32_t)x2 <= 18u) sum += 2037;
            else sum += 2619;
          } else {
            if ((uint32_t)x5 <= 11u) sum += 0;
            else sum += 3004;
          }
        }
      }
    } else {
      if ((uint32_t)x3 <= 173u) {
        if ((uint32_t)x1 <= 115u) {
          if ((uint32_t)x2 <= 41u) {
            if ((uint32_t)x4 <= 70u) sum += 3083;
            else sum += 1738;
          } else {
            if ((uint32_t)x4 <= 84u) sum += 4125;
            else sum += 3008;
          }
        } else {
          if ((uint32_t)x3 <= 160u) {
            if ((uint32_t)x5 <= 111u) sum += 3832;
            else sum += 2737;
          } else {
            if ((uint32_t)x2 <= 0u) sum += 2534;
            else sum += 4483;
          }
        }
      } else {
        if ((uint32_t)x1 <= 23u) {
          if ((uint32_t)x2 <= 56u) {
            if ((uint32_t)x0 <= 12u) sum += 2253;
            else sum += 3576;
          } else {
            if ((uint32_t)x4 <= 103u) sum += 5287;
            else sum += 3511;
          }
        } else {
          if ((uint32_t)x2 <= 8u) {
            if ((uint32_t)x4 <= 16u) sum += 4430;
            else sum += 2632;
          } else {
            if ((uint32_t)x4 <= 28u) sum += 6199;
            else sum += 4755;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 131u) {
      if ((uint32_t)x3 <= 70u) {
        if ((uint32_t)x3 <= 24u) {
          if ((uint32_t)x2 <= 174u) {
            if ((uint32_t)x5 <= 19u) sum += 347;
            else sum += 177;
          } else {
            if ((uint32_t)x3 <= 8u) sum += 387;
            else sum += 567;
          }
        } else {
          if ((uint32_t)x2 <= 138u) {
            if ((uint32_t)x5 <= 50u) sum += 476;
            else sum += 247;
          } else {
            if ((uint32_t)x4 <= 122u) sum += 678;
            else sum += 432;
          }
        }
      } else {
        if ((uint32_t)x4 <= 93u) {
          if ((uint32_t)x2 <= 60u) {
            if ((uint32_t)x4 <= 37u) sum += 972;
            else sum += 509;
          } else {
            if ((uint32_t)x3 <= 101u) sum += 993;
            else sum += 1419;
          }
        } else {
          if ((uint32_t)x2 <= 108u) {
            if ((uint32_t)x2 <= 59u) sum += 0;
            else sum += 483;
          } else {
            if ((uint32_t)x4 <= 118u) sum += 987;
            else sum += 632;
          }
        }
      }
    } else {
      if ((uint32_t)x3 <= 166u) {
        if ((uint32_t)x3 <= 151u) {
          if ((uint32_t)x2 <= 105u) {
            if ((uint32_t)x5 <= 116u) sum += 1438;
            else sum += 724;
          } else {
            if ((uint32_t)x4 <= 89u) sum += 2510;
            else sum += 1447;
          }
        } else {
          if ((uint32_t)x1 <= 25u) {
            if ((uint32_t)x2 <= 76u) sum += 1287;
            else sum += 1887;
          } else {
            if ((uint32_t)x2 <= 98u) sum += 2020;
            else sum += 3014;
          }
        }
      } else {
        if ((uint32_t)x1 <= 123u) {
          if ((uint32_t)x3 <= 184u) {
            if ((uint32_t)x2 <= 10u) sum += 1702;
            else sum += 2589;
          } else {
            if ((uint32_t)x2 <= 59u) sum += 3383;
            else sum += 5261;
          }
        } else {
          if ((uint32_t)x3 <= 181u) {
            if ((uint32_t)x5 <= 89u) sum += 3595;
            else sum += 2654;
          } else {
            if ((uint32_t)x2 <= 30u) sum += 3875;
            else sum += 5409;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 129u) {
      if ((uint32_t)x3 <= 69u) {
        if ((uint32_t)x1 <= 28u) {
          if ((uint32_t)x4 <= 129u) {
            if ((uint32_t)x2 <= 84u) sum += 121;
            else sum += 360;
          } else {
            if ((uint32_t)x2 <= 150u) sum += 17;
            else sum += 251;
          }
        } else {
          if ((uint32_t)x3 <= 34u) {
            if ((uint32_t)x5 <= 48u) sum += 393;
            else sum += 100;
          } else {
            if ((uint32_t)x2 <= 94u) sum += 340;
            else sum += 584;
          }
        }
      } else {
        if ((uint32_t)x1 <= 117u) {
          if ((uint32_t)x3 <= 101u) {
            if ((uint32_t)x2 <= 25u) sum += 86;
            else sum += 647;
          } else {
            if ((uint32_t)x4 <= 101u) sum += 963;
            else sum += 639;
          }
        } else {
          if ((uint32_t)x3 <= 105u) {
            if ((uint32_t)x2 <= 33u) sum += 533;
            else sum += 979;
          } else {
            if ((uint32_t)x5 <= 103u) sum += 1318;
            else sum += 538;
          }
        }
      }
    } else {
      if ((uint32_t)x3 <= 161u) {
        if ((uint32_t)x1 <= 114u) {
          if ((uint32_t)x2 <= 17u) {
            if ((uint32_t)x5 <= 74u) sum += 1112;
            else sum += 278;
          } else {
            if ((uint32_t)x4 <= 70u) sum += 1734;
            else sum += 1164;
          }
        } else {
          if ((uint32_t)x3 <= 147u) {
            if ((uint32_t)x2 <= 2u) sum += 0;
            else sum += 1641;
          } else {
            if ((uint32_t)x5 <= 108u) sum += 2209;
            else sum += 1162;
          }
        }
      } else {
        if ((uint32_t)x3 <= 181u) {
          if ((uint32_t)x1 <= 36u) {
            if ((uint32_t)x1 <= 3u) sum += 957;
            else sum += 1867;
          } else {
            if ((uint32_t)x2 <= 29u) sum += 2045;
            else sum += 2739;
          }
        } else {
          if ((uint32_t)x1 <= 66u) {
            if ((uint32_t)x0 <= 7u) sum += 303;
            else sum += 2693;
          } else {
            if ((uint32_t)x2 <= 57u) sum += 3453;
            else sum += 5203;
          }
        }
      }
    }
    (void)x;
    return sum;
}

SK_SHARED int32_t muon_xgb_trees1_part1(const int32_t *x)
{
    const int32_t x0 = x[0];
    const int32_t x1 = x[1];
    const int32_t x2 = x[2];
    const int32_t x3 = x[3];
    const int32_t x4 = x[4];
    const int32_t x5 = x[5];
    int32_t sum = 0;
    if ((uint32_t)x3 <= 145u) {
      if ((uint32_t)x3 <= 98u) {
        if ((uint32_t)x3 <= 55u) {
          if ((uint32_t)x5 <= 79u) {
            if ((uint32_t)x3 <= 13u) sum += 1280;
            else sum += 1447;
          } else {
            if ((uint32_t)x5 <= 89u) sum += 1099;
            else sum += 837;
          }
        } else {
          if ((uint32_t)x5 <= 77u) {
            if ((uint32_t)x2 <= 56u) sum += 1447;
            else sum += 1726;
          } else {
            if ((uint32_t)x2 <= 140u) sum += 1327;
            else sum += 1662;
          }
        }
      } else {
        if ((uint32_t)x4 <= 101u) {
          if ((uint32_t)x2 <= 60u) {
            if ((uint32_t)x4 <= 32u) sum += 2127;
            else sum += 1622;
          } else {
            if ((uint32_t)x4 <= 66u) sum += 2513;
            else sum += 2113;
          }
        } else {
          if ((uint32_t)x2 <= 108u) {
            if ((uint32_t)x4 <= 118u) sum += 1601;
            else sum += 1133;
          } else {
            if ((uint32_t)x5 <= 26u) sum += 0;
            else sum += 1916;
          }
        }
      }
    } else {
      if ((uint32_t)x3 <= 177u) {
        if ((uint32_t)x4 <= 84u) {
          if ((uint32_t)x2 <= 59u) {
            if ((uint32_t)x4 <= 48u) sum += 2818;
            else sum += 2098;
          } else {
            if ((uint32_t)x3 <= 163u) sum += 3323;
            else sum += 4127;
          }
        } else {
          if ((uint32_t)x2 <= 71u) {
            if ((uint32_t)x2 <= 47u) sum += 796;
            else sum += 1752;
          } else {
            if ((uint32_t)x4 <= 120u) sum += 2672;
            else sum += 1412;
          }
        }
      } else {
        if ((uint32_t)x1 <= 23u) {
          if ((uint32_t)x2 <= 59u) {
            if ((uint32_t)x2 <= 0u) sum += 900;
            else sum += 2784;
          } else {
            if ((uint32_t)x2 <= 82u) sum += 3834;
            else sum += 5995;
          }
        } else {
          if ((uint32_t)x2 <= 33u) {
            if ((uint32_t)x5 <= 86u) sum += 3932;
            else sum += 2799;
          } else {
            if ((uint32_t)x4 <= 52u) sum += 5517;
            else sum += 3718;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 128u) {
      if ((uint32_t)x3 <= 69u) {
        if ((uint32_t)x1 <= 112u) {
          if ((uint32_t)x2 <= 81u) {
            if ((uint32_t)x2 <= 39u) sum += 217;
            else sum += 457;
          } else {
            if ((uint32_t)x4 <= 117u) sum += 687;
            else sum += 514;
          }
        } else {
          if ((uint32_t)x3 <= 43u) {
            if ((uint32_t)x2 <= 176u) sum += 664;
            else sum += 891;
          } else {
            if ((uint32_t)x5 <= 40u) sum += 949;
            else sum += 691;
          }
        }
      } else {
        if ((uint32_t)x1 <= 130u) {
          if ((uint32_t)x2 <= 36u) {
            if ((uint32_t)x4 <= 50u) sum += 779;
            else sum += 258;
          } else {
            if ((uint32_t)x4 <= 55u) sum += 1250;
            else sum += 873;
          }
        } else {
          if ((uint32_t)x3 <= 113u) {
            if ((uint32_t)x5 <= 94u) sum += 1206;
            else sum += 564;
          } else {
            if ((uint32_t)x5 <= 93u) sum += 1609;
            else sum += 1018;
          }
        }
      }
    } else {
      if ((uint32_t)x3 <= 169u) {
        if ((uint32_t)x4 <= 90u) {
          if ((uint32_t)x2 <= 59u) {
            if ((uint32_t)x4 <= 38u) sum += 1679;
            else sum += 1130;
          } else {
            if ((uint32_t)x3 <= 153u) sum += 1909;
            else sum += 2570;
          }
        } else {
          if ((uint32_t)x2 <= 83u) {
            if ((uint32_t)x5 <= 126u) sum += 886;
            else sum += 0;
          } else {
            if ((uint32_t)x4 <= 120u) sum += 1524;
            else sum += 743;
          }
        }
      } else {
        if ((uint32_t)x1 <= 133u) {
          if ((uint32_t)x2 <= 5u) {
            if ((uint32_t)x4 <= 15u) sum += 1802;
            else sum += 301;
          } else {
            if ((uint32_t)x5 <= 121u) sum += 2677;
            else sum += 1608;
          }
        } else {
          if ((uint32_t)x4 <= 26u) {
            if ((uint32_t)x2 <= 16u) sum += 3297;
            else sum += 4700;
          } else {
            if ((uint32_t)x2 <= 34u) sum += 1244;
            else sum += 3466;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 147u) {
      if ((uint32_t)x3 <= 88u) {
        if ((uint32_t)x3 <= 40u) {
          if ((uint32_t)x5 <= 66u) {
            if ((uint32_t)x2 <= 119u) sum += 1563;
            else sum += 1718;
          } else {
            if ((uint32_t)x5 <= 82u) sum += 1436;
            else sum += 1098;
          }
        } else {
          if ((uint32_t)x2 <= 153u) {
            if ((uint32_t)x4 <= 66u) sum += 1895;
            else sum += 1686;
          } else {
            if ((uint32_t)x5 <= 4u) sum += 939;
            else sum += 2014;
          }
        }
      } else {
        if ((uint32_t)x1 <= 10u) {
          if ((uint32_t)x5 <= 26u) {
            if ((uint32_t)x4 <= 12u) sum += 1695;
            else sum += 475;
          } else {
            if ((uint32_t)x2 <= 104u) sum += 1692;
            else sum += 1953;
          }
        } else {
          if ((uint32_t)x3 <= 116u) {
            if ((uint32_t)x2 <= 143u) sum += 2004;
            else sum += 2501;
          } else {
            if ((uint32_t)x2 <= 16u) sum += 1866;
            else sum += 2404;
          }
        }
      }
    } else {
      if ((uint32_t)x3 <= 177u) {
        if ((uint32_t)x5 <= 110u) {
          if ((uint32_t)x2 <= 18u) {
            if ((uint32_t)x4 <= 21u) sum += 2811;
            else sum += 1869;
          } else {
            if ((uint32_t)x4 <= 36u) sum += 3845;
            else sum += 3013;
          }
        } else {
          if ((uint32_t)x2 <= 56u) {
            if ((uint32_t)x5 <= 122u) sum += 1972;
            else sum += 1022;
          } else {
            if ((uint32_t)x4 <= 104u) sum += 3025;
            else sum += 2142;
          }
        }
      } else {
        if ((uint32_t)x2 <= 58u) {
          if ((uint32_t)x4 <= 72u) {
            if ((uint32_t)x2 <= 21u) sum += 3139;
            else sum += 4137;
          } else {
            if ((uint32_t)x2 <= 30u) sum += 0;
            else sum += 2285;
          }
        } else {
          if ((uint32_t)x4 <= 82u) {
            if ((uint32_t)x5 <= 107u) sum += 5797;
            else sum += 4449;
          } else {
            if ((uint32_t)x2 <= 75u) sum += 3152;
            else sum += 4513;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 142u) {
      if ((uint32_t)x3 <= 82u) {
        if ((uint32_t)x4 <= 129u) {
          if ((uint32_t)x2 <= 119u) {
            if ((uint32_t)x4 <= 43u) sum += 1208;
            else sum += 1018;
          } else {
            if ((uint32_t)x3 <= 41u) sum += 1171;
            else sum += 1345;
          }
        } else {
          if ((uint32_t)x5 <= 2u) {
            if ((uint32_t)x1 <= 79u) sum += 0;
            else sum += 692;
          } else {
            if ((uint32_t)x2 <= 160u) sum += 914;
            else sum += 1128;
          }
        }
      } else {
        if ((uint32_t)x4 <= 90u) {
          if ((uint32_t)x2 <= 42u) {
            if ((uint32_t)x4 <= 19u) sum += 1692;
            else sum += 1163;
          } else {
            if ((uint32_t)x3 <= 121u) sum += 1618;
            else sum += 1973;
          }
        } else {
          if ((uint32_t)x2 <= 120u) {
            if ((uint32_t)x4 <= 118u) sum += 1261;
            else sum += 904;
          } else {
            if ((uint32_t)x4 <= 115u) sum += 1689;
            else sum += 1335;
          }
        }
      }
    } else {
      if ((uint32_t)x3 <= 170u) {
        if ((uint32_t)x2 <= 26u) {
          if ((uint32_t)x5 <= 78u) {
            if ((uint32_t)x2 <= 4u) sum += 1345;
            else sum += 2202;
          } else {
            if ((uint32_t)x2 <= 12u) sum += 593;
            else sum += 1330;
          }
        } else {
          if ((uint32_t)x4 <= 63u) {
            if ((uint32_t)x2 <= 72u) sum += 2392;
            else sum += 3058;
          } else {
            if ((uint32_t)x2 <= 92u) sum += 1527;
            else sum += 2212;
          }
        }
      } else {
        if ((uint32_t)x1 <= 23u) {
          if ((uint32_t)x2 <= 29u) {
            if ((uint32_t)x5 <= 110u) sum += 1871;
            else sum += 235;
          } else {
            if ((uint32_t)x4 <= 72u) sum += 3332;
            else sum += 2198;
          }
        } else {
          if ((uint32_t)x3 <= 183u) {
            if ((uint32_t)x2 <= 5u) sum += 1875;
            else sum += 2807;
          } else {
            if ((uint32_t)x2 <= 57u) sum += 3304;
            else sum += 4660;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 148u) {
      if ((uint32_t)x3 <= 101u) {
        if ((uint32_t)x3 <= 65u) {
          if ((uint32_t)x2 <= 163u) {
            if ((uint32_t)x4 <= 79u) sum += 1680;
            else sum += 1535;
          } else {
            if ((uint32_t)x3 <= 25u) sum += 1658;
            else sum += 1847;
          }
        } else {
          if ((uint32_t)x5 <= 95u) {
            if ((uint32_t)x2 <= 65u) sum += 1643;
            else sum += 1923;
          } else {
            if ((uint32_t)x2 <= 140u) sum += 1456;
            else sum += 1870;
          }
        }
      } else {
        if ((uint32_t)x1 <= 134u) {
          if ((uint32_t)x2 <= 18u) {
            if ((uint32_t)x4 <= 33u) sum += 1817;
            else sum += 1177;
          } else {
            if ((uint32_t)x4 <= 55u) sum += 2313;
            else sum += 1947;
          }
        } else {
          if ((uint32_t)x5 <= 103u) {
            if ((uint32_t)x3 <= 135u) sum += 2355;
            else sum += 2779;
          } else {
            if ((uint32_t)x2 <= 106u) sum += 1434;
            else sum += 2097;
          }
        }
      }
    } else {
      if ((uint32_t)x3 <= 181u) {
        if ((uint32_t)x1 <= 125u) {
          if ((uint32_t)x2 <= 41u) {
            if ((uint32_t)x5 <= 101u) sum += 2439;
            else sum += 1638;
          } else {
            if ((uint32_t)x4 <= 59u) sum += 3432;
            else sum += 2470;
          }
        } else {
          if ((uint32_t)x4 <= 50u) {
            if ((uint32_t)x2 <= 52u) sum += 3052;
            else sum += 3901;
          } else {
            if ((uint32_t)x2 <= 41u) sum += 259;
            else sum += 2552;
          }
        }
      } else {
        if ((uint32_t)x2 <= 0u) {
          if ((uint32_t)x1 <= 138u) {
            if ((uint32_t)x5 <= 51u) sum += 2062;
            else sum += 0;
          } else {
            if ((uint32_t)x1 <= 144u) sum += 6214;
            else sum += 2833;
          }
        } else {
          if ((uint32_t)x5 <= 86u) {
            if ((uint32_t)x2 <= 21u) sum += 3708;
            else sum += 5595;
          } else {
            if ((uint32_t)x2 <= 58u) sum += 2778;
            else sum += 4145;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 127u) {
      if ((uint32_t)x3 <= 66u) {
        if ((uint32_t)x1 <= 114u) {
          if ((uint32_t)x2 <= 63u) {
            if ((uint32_t)x2 <= 35u) sum += 1481;
            else sum += 1725;
          } else {
            if ((uint32_t)x4 <= 114u) sum += 1955;
            else sum += 1824;
          }
        } else {
          if ((uint32_t)x5 <= 66u) {
            if ((uint32_t)x3 <= 22u) sum += 1946;
            else sum += 2093;
          } else {
            if ((uint32_t)x2 <= 117u) sum += 1510;
            else sum += 1869;
          }
        }
      } else {
        if ((uint32_t)x4 <= 116u) {
          if ((uint32_t)x2 <= 93u) {
            if ((uint32_t)x4 <= 51u) sum += 2183;
            else sum += 1859;
          } else {
            if ((uint32_t)x5 <= 5u) sum += 0;
            else sum += 2306;
          }
        } else {
          if ((uint32_t)x2 <= 128u) {
            if ((uint32_t)x5 <= 26u) sum += 940;
            else sum += 1746;
          } else {
            if ((uint32_t)x5 <= 17u) sum += 809;
            else sum += 2095;
          }
        }
      }
    } else {
      if ((uint32_t)x3 <= 160u) {
        if ((uint32_t)x2 <= 105u) {
          if ((uint32_t)x5 <= 116u) {
            if ((uint32_t)x2 <= 14u) sum += 2061;
            else sum += 2538;
          } else {
            if ((uint32_t)x2 <= 72u) sum += 1637;
            else sum += 2118;
          }
        } else {
          if ((uint32_t)x4 <= 100u) {
            if ((uint32_t)x3 <= 146u) sum += 2952;
            else sum += 3610;
          } else {
            if ((uint32_t)x4 <= 128u) sum += 2493;
            else sum += 1476;
          }
        }
      } else {
        if ((uint32_t)x5 <= 126u) {
          if ((uint32_t)x2 <= 27u) {
            if ((uint32_t)x4 <= 28u) sum += 3117;
            else sum += 2104;
          } else {
            if ((uint32_t)x4 <= 50u) sum += 4120;
            else sum += 3053;
          }
        } else {
          if ((uint32_t)x2 <= 75u) {
            if ((uint32_t)x2 <= 48u) sum += 610;
            else sum += 1846;
          } else {
            if ((uint32_t)x3 <= 167u) sum += 1947;
            else sum += 3175;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 151u) {
      if ((uint32_t)x3 <= 113u) {
        if ((uint32_t)x3 <= 50u) {
          if ((uint32_t)x2 <= 171u) {
            if ((uint32_t)x5 <= 33u) sum += 2702;
            else sum += 2570;
          } else {
            if ((uint32_t)x3 <= 12u) sum += 2702;
            else sum += 2874;
          }
        } else {
          if ((uint32_t)x5 <= 94u) {
            if ((uint32_t)x2 <= 49u) sum += 2667;
            else sum += 2898;
          } else {
            if ((uint32_t)x2 <= 80u) sum += 2340;
            else sum += 2691;
          }
        }
      } else {
        if ((uint32_t)x2 <= 105u) {
          if ((uint32_t)x5 <= 84u) {
            if ((uint32_t)x2 <= 13u) sum += 2817;
            else sum += 3301;
          } else {
            if ((uint32_t)x2 <= 35u) sum += 2439;
            else sum += 2922;
          }
        } else {
          if ((uint32_t)x4 <= 110u) {
            if ((uint32_t)x5 <= 16u) sum += 0;
            else sum += 3529;
          } else {
            if ((uint32_t)x5 <= 31u) sum += 937;
            else sum += 2945;
          }
        }
      }
    } else {
      if ((uint32_t)x3 <= 183u) {
        if ((uint32_t)x2 <= 5u) {
          if ((uint32_t)x4 <= 5u) {
            if ((uint32_t)x2 <= 0u) sum += 3205;
            else sum += 4560;
          } else {
            if ((uint32_t)x2 <= 0u) sum += 1232;
            else sum += 2710;
          }
        } else {
          if ((uint32_t)x4 <= 21u) {
            if ((uint32_t)x3 <= 168u) sum += 4144;
            else sum += 5091;
          } else {
            if ((uint32_t)x2 <= 29u) sum += 3023;
            else sum += 3657;
          }
        }
      } else {
        if ((uint32_t)x1 <= 140u) {
          if ((uint32_t)x2 <= 59u) {
            if ((uint32_t)x4 <= 76u) sum += 4248;
            else sum += 2812;
          } else {
            if ((uint32_t)x4 <= 64u) sum += 6944;
            else sum += 4727;
          }
        } else {
          if ((uint32_t)x5 <= 59u) {
            if ((uint32_t)x2 <= 1u) sum += 5758;
            else sum += 8561;
          } else {
            if ((uint32_t)x0 <= 60u) sum += 2113;
            else sum += 5736;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 134u) {
      if ((uint32_t)x3 <= 75u) {
        if ((uint32_t)x1 <= 32u) {
          if ((uint32_t)x3 <= 18u) {
            if ((uint32_t)x2 <= 178u) sum += 1889;
            else sum += 2117;
          } else {
            if ((uint32_t)x5 <= 79u) sum += 2069;
            else sum += 1881;
          }
        } else {
          if ((uint32_t)x2 <= 142u) {
            if ((uint32_t)x4 <= 67u) sum += 2142;
            else sum += 2001;
          } else {
            if ((uint32_t)x3 <= 25u) sum += 2111;
            else sum += 2254;
          }
        }
      } else {
        if ((uint32_t)x5 <= 108u) {
          if ((uint32_t)x5 <= 6u) {
            if ((uint32_t)x2 <= 55u) sum += 1672;
            else sum += 0;
          } else {
            if ((uint32_t)x2 <= 25u) sum += 2055;
            else sum += 2377;
          }
        } else {
          if ((uint32_t)x2 <= 78u) {
            if ((uint32_t)x3 <= 131u) sum += 1582;
            else sum += 2192;
          } else {
            if ((uint32_t)x5 <= 126u) sum += 2148;
            else sum += 1444;
          }
        }
      }
    } else {
      if ((uint32_t)x3 <= 166u) {
        if ((uint32_t)x2 <= 14u) {
          if ((uint32_t)x4 <= 10u) {
            if ((uint32_t)x2 <= 1u) sum += 1805;
            else sum += 3054;
          } else {
            if ((uint32_t)x2 <= 4u) sum += 1328;
            else sum += 2165;
          }
        } else {
          if ((uint32_t)x4 <= 42u) {
            if ((uint32_t)x2 <= 31u) sum += 2908;
            else sum += 3415;
          } else {
            if ((uint32_t)x2 <= 71u) sum += 2261;
            else sum += 2709;
          }
        }
      } else {
        if ((uint32_t)x2 <= 3u) {
          if ((uint32_t)x4 <= 4u) {
            if ((uint32_t)x2 <= 0u) sum += 2988;
            else sum += 4760;
          } else {
            if ((uint32_t)x4 <= 16u) sum += 2215;
            else sum += 846;
          }
        } else {
          if ((uint32_t)x5 <= 86u) {
            if ((uint32_t)x4 <= 11u) sum += 4725;
            else sum += 3551;
          } else {
            if ((uint32_t)x2 <= 63u) sum += 2612;
            else sum += 3520;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 154u) {
      if ((uint32_t)x3 <= 106u) {
        if ((uint32_t)x4 <= 130u) {
          if ((uint32_t)x2 <= 105u) {
            if ((uint32_t)x4 <= 41u) sum += 2301;
            else sum += 2099;
          } else {
            if ((uint32_t)x3 <= 51u) sum += 2246;
            else sum += 2393;
          }
        } else {
          if ((uint32_t)x5 <= 2u) {
            if ((uint32_t)x3 <= 30u) sum += 1663;
            else sum += 966;
          } else {
            if ((uint32_t)x2 <= 136u) sum += 1911;
            else sum += 2150;
          }
        }
      } else {
        if ((uint32_t)x5 <= 116u) {
          if ((uint32_t)x2 <= 33u) {
            if ((uint32_t)x4 <= 33u) sum += 2576;
            else sum += 2000;
          } else {
            if ((uint32_t)x4 <= 47u) sum += 3010;
            else sum += 2557;
          }
        } else {
          if ((uint32_t)x2 <= 72u) {
            if ((uint32_t)x2 <= 53u) sum += 1588;
            else sum += 1980;
          } else {
            if ((uint32_t)x4 <= 118u) sum += 2433;
            else sum += 2046;
          }
        }
      }
    } else {
      if ((uint32_t)x4 <= 78u) {
        if ((uint32_t)x2 <= 29u) {
          if ((uint32_t)x4 <= 36u) {
            if ((uint32_t)x2 <= 6u) sum += 2533;
            else sum += 3409;
          } else {
            if ((uint32_t)x2 <= 13u) sum += 1386;
            else sum += 2362;
          }
        } else {
          if ((uint32_t)x4 <= 50u) {
            if ((uint32_t)x3 <= 172u) sum += 3518;
            else sum += 4408;
          } else {
            if ((uint32_t)x2 <= 79u) sum += 2994;
            else sum += 3903;
          }
        }
      } else {
        if ((uint32_t)x2 <= 59u) {
          if ((uint32_t)x2 <= 33u) {
            if ((uint32_t)x4 <= 87u) sum += 1104;
            else sum += 0;
          } else {
            if ((uint32_t)x1 <= 62u) sum += 2164;
            else sum += 800;
          }
        } else {
          if ((uint32_t)x4 <= 104u) {
            if ((uint32_t)x1 <= 86u) sum += 3286;
            else sum += 2544;
          } else {
            if ((uint32_t)x2 <= 96u) sum += 2110;
            else sum += 3037;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 125u) {
      if ((uint32_t)x4 <= 94u) {
        if ((uint32_t)x3 <= 55u) {
          if ((uint32_t)x2 <= 85u) {
            if ((uint32_t)x2 <= 36u) sum += 1415;
            else sum += 1720;
          } else {
            if ((uint32_t)x3 <= 7u) sum += 1744;
            else sum += 1923;
          }
        } else {
          if ((uint32_t)x2 <= 34u) {
            if ((uint32_t)x5 <= 49u) sum += 1941;
            else sum += 1579;
          } else {
            if ((uint32_t)x4 <= 46u) sum += 2188;
            else sum += 2009;
          }
        }
      } else {
        if ((uint32_t)x2 <= 114u) {
          if ((uint32_t)x2 <= 57u) {
            if ((uint32_t)x0 <= 32u) sum += 1438;
            else sum += 875;
          } else {
            if ((uint32_t)x4 <= 127u) sum += 1731;
            else sum += 1483;
          }
        } else {
          if ((uint32_t)x4 <= 133u) {
            if ((uint32_t)x3 <= 72u) sum += 1835;
            else sum += 2007;
          } else {
            if ((uint32_t)x5 <= 0u) sum += 750;
            else sum += 1707;
          }
        }
      }
    } else {
      if ((uint32_t)x3 <= 174u) {
        if ((uint32_t)x5 <= 124u) {
          if ((uint32_t)x2 <= 14u) {
            if ((uint32_t)x4 <= 19u) sum += 2257;
            else sum += 1487;
          } else {
            if ((uint32_t)x4 <= 31u) sum += 2879;
            else sum += 2268;
          }
        } else {
          if ((uint32_t)x2 <= 84u) {
            if ((uint32_t)x1 <= 60u) sum += 1431;
            else sum += 254;
          } else {
            if ((uint32_t)x3 <= 166u) sum += 1922;
            else sum += 3054;
          }
        }
      } else {
        if ((uint32_t)x2 <= 74u) {
          if ((uint32_t)x5 <= 121u) {
            if ((uint32_t)x2 <= 20u) sum += 2477;
            else sum += 3120;
          } else {
            if ((uint32_t)x2 <= 30u) sum += 0;
            else sum += 2040;
          }
        } else {
          if ((uint32_t)x4 <= 97u) {
            if ((uint32_t)x1 <= 73u) sum += 4904;
            else sum += 3678;
          } else {
            if ((uint32_t)x3 <= 178u) sum += 1918;
            else sum += 3486;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 146u) {
      if ((uint32_t)x3 <= 84u) {
        if ((uint32_t)x5 <= 75u) {
          if ((uint32_t)x3 <= 19u) {
            if ((uint32_t)x2 <= 175u) sum += 3100;
            else sum += 3264;
          } else {
            if ((uint32_t)x2 <= 57u) sum += 3096;
            else sum += 3285;
          }
        } else {
          if ((uint32_t)x5 <= 102u) {
            if ((uint32_t)x3 <= 54u) sum += 2945;
            else sum += 3159;
          } else {
            if ((uint32_t)x2 <= 146u) sum += 2800;
            else sum += 3107;
          }
        }
      } else {
        if ((uint32_t)x5 <= 7u) {
          if ((uint32_t)x3 <= 119u) {
            if ((uint32_t)x2 <= 7u) sum += 3696;
            else sum += 1518;
          } else {
            sum += 0;
          }
        } else {
          if ((uint32_t)x2 <= 128u) {
            if ((uint32_t)x4 <= 77u) sum += 3457;
            else sum += 3213;
          } else {
            if ((uint32_t)x3 <= 114u) sum += 3520;
            else sum += 3955;
          }
        }
      }
    } else {
      if ((uint32_t)x3 <= 182u) {
        if ((uint32_t)x5 <= 124u) {
          if ((uint32_t)x2 <= 24u) {
            if ((uint32_t)x4 <= 25u) sum += 3777;
            else sum += 2981;
          } else {
            if ((uint32_t)x4 <= 47u) sum += 4392;
            else sum += 3742;
          }
        } else {
          if ((uint32_t)x2 <= 75u) {
            if ((uint32_t)x2 <= 33u) sum += 1486;
            else sum += 2890;
          } else {
            if ((uint32_t)x3 <= 169u) sum += 3282;
            else sum += 4173;
          }
        }
      } else {
        if ((uint32_t)x2 <= 0u) {
          if ((uint32_t)x4 <= 1u) {
            if ((uint32_t)x5 <= 21u) sum += 6273;
            else sum += 3686;
          } else {
            if ((uint32_t)x5 <= 51u) sum += 3218;
            else sum += 1519;
          }
        } else {
          if ((uint32_t)x5 <= 45u) {
            if ((uint32_t)x2 <= 11u) sum += 5661;
            else sum += 8663;
          } else {
            if ((uint32_t)x2 <= 59u) sum += 4201;
            else sum += 5180;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 157u) {
      if ((uint32_t)x3 <= 114u) {
        if ((uint32_t)x1 <= 120u) {
          if ((uint32_t)x4 <= 133u) {
            if ((uint32_t)x2 <= 68u) sum += 2268;
            else sum += 2423;
          } else {
            if ((uint32_t)x5 <= 2u) sum += 1573;
            else sum += 2255;
          }
        } else {
          if ((uint32_t)x3 <= 66u) {
            if ((uint32_t)x5 <= 65u) sum += 2484;
            else sum += 2224;
          } else {
            if ((uint32_t)x5 <= 57u) sum += 2744;
            else sum += 2459;
          }
        }
      } else {
        if ((uint32_t)x2 <= 101u) {
          if ((uint32_t)x5 <= 103u) {
            if ((uint32_t)x2 <= 4u) sum += 1930;
            else sum += 2680;
          } else {
            if ((uint32_t)x2 <= 53u) sum += 1924;
            else sum += 2442;
          }
        } else {
          if ((uint32_t)x4 <= 77u) {
            if ((uint32_t)x5 <= 14u) sum += 120;
            else sum += 3244;
          } else {
            if ((uint32_t)x4 <= 118u) sum += 2811;
            else sum += 2364;
          }
        }
      }
    } else {
      if ((uint32_t)x3 <= 184u) {
        if ((uint32_t)x2 <= 79u) {
          if ((uint32_t)x4 <= 88u) {
            if ((uint32_t)x2 <= 2u) sum += 2278;
            else sum += 3015;
          } else {
            if ((uint32_t)x1 <= 111u) sum += 2173;
            else sum += 0;
          }
        } else {
          if ((uint32_t)x4 <= 103u) {
            if ((uint32_t)x3 <= 170u) sum += 3475;
            else sum += 4302;
          } else {
            if ((uint32_t)x1 <= 70u) sum += 2852;
            else sum += 1448;
          }
        }
      } else {
        if ((uint32_t)x1 <= 142u) {
          if ((uint32_t)x2 <= 12u) {
            if ((uint32_t)x5 <= 71u) sum += 3555;
            else sum += 2056;
          } else {
            if ((uint32_t)x4 <= 60u) sum += 4431;
            else sum += 3161;
          }
        } else {
          if ((uint32_t)x5 <= 59u) {
            if ((uint32_t)x0 <= 1u) sum += 3862;
            else sum += 7405;
          } else {
            if ((uint32_t)x0 <= 57u) sum += 1649;
            else sum += 5309;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 155u) {
      if ((uint32_t)x3 <= 99u) {
        if ((uint32_t)x1 <= 15u) {
          if ((uint32_t)x2 <= 28u) {
            if ((uint32_t)x5 <= 82u) sum += 2147;
            else sum += 1567;
          } else {
            if ((uint32_t)x4 <= 131u) sum += 2390;
            else sum += 2277;
          }
        } else {
          if ((uint32_t)x3 <= 29u) {
            if ((uint32_t)x2 <= 162u) sum += 2372;
            else sum += 2498;
          } else {
            if ((uint32_t)x5 <= 60u) sum += 2565;
            else sum += 2431;
          }
        }
      } else {
        if ((uint32_t)x5 <= 118u) {
          if ((uint32_t)x2 <= 80u) {
            if ((uint32_t)x4 <= 29u) sum += 2782;
            else sum += 2467;
          } else {
            if ((uint32_t)x4 <= 90u) sum += 2955;
            else sum += 2632;
          }
        } else {
          if ((uint32_t)x2 <= 65u) {
            if ((uint32_t)x1 <= 56u) sum += 2035;
            else sum += 1448;
          } else {
            if ((uint32_t)x1 <= 78u) sum += 2490;
            else sum += 2023;
          }
        }
      }
    } else {
      if ((uint32_t)x5 <= 126u) {
        if ((uint32_t)x2 <= 49u) {
          if ((uint32_t)x4 <= 43u) {
            if ((uint32_t)x2 <= 10u) sum += 2714;
            else sum += 3426;
          } else {
            if ((uint32_t)x1 <= 90u) sum += 2664;
            else sum += 1687;
          }
        } else {
          if ((uint32_t)x4 <= 50u) {
            if ((uint32_t)x3 <= 181u) sum += 3857;
            else sum += 5678;
          } else {
            if ((uint32_t)x5 <= 54u) sum += 0;
            else sum += 3147;
          }
        }
      } else {
        if ((uint32_t)x2 <= 48u) {
          if ((uint32_t)x4 <= 85u) {
            if ((uint32_t)x3 <= 184u) sum += 3220;
            else sum += 253;
          } else {
            if ((uint32_t)x3 <= 184u) sum += 533;
            else sum += 2570;
          }
        } else {
          if ((uint32_t)x1 <= 13u) {
            if ((uint32_t)x4 <= 102u) sum += 3517;
            else sum += 2436;
          } else {
            if ((uint32_t)x2 <= 92u) sum += 1842;
            else sum += 2936;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 137u) {
      if ((uint32_t)x4 <= 101u) {
        if ((uint32_t)x3 <= 65u) {
          if ((uint32_t)x2 <= 81u) {
            if ((uint32_t)x2 <= 35u) sum += 2120;
            else sum += 2369;
          } else {
            if ((uint32_t)x3 <= 11u) sum += 2385;
            else sum += 2524;
          }
        } else {
          if ((uint32_t)x2 <= 82u) {
            if ((uint32_t)x5 <= 56u) sum += 2645;
            else sum += 2372;
          } else {
            if ((uint32_t)x5 <= 5u) sum += 890;
            else sum += 2706;
          }
        }
      } else {
        if ((uint32_t)x2 <= 122u) {
          if ((uint32_t)x4 <= 127u) {
            if ((uint32_t)x2 <= 62u) sum += 2094;
            else sum += 2359;
          } else {
            if ((uint32_t)x0 <= 86u) sum += 2188;
            else sum += 1746;
          }
        } else {
          if ((uint32_t)x3 <= 107u) {
            if ((uint32_t)x4 <= 136u) sum += 2463;
            else sum += 2312;
          } else {
            if ((uint32_t)x5 <= 43u) sum += 1524;
            else sum += 2786;
          }
        }
      }
    } else {
      if ((uint32_t)x3 <= 179u) {
        if ((uint32_t)x2 <= 70u) {
          if ((uint32_t)x5 <= 109u) {
            if ((uint32_t)x2 <= 5u) sum += 2327;
            else sum += 2846;
          } else {
            if ((uint32_t)x2 <= 32u) sum += 1609;
            else sum += 2403;
          }
        } else {
          if ((uint32_t)x4 <= 92u) {
            if ((uint32_t)x3 <= 169u) sum += 3139;
            else sum += 3909;
          } else {
            if ((uint32_t)x4 <= 120u) sum += 2720;
            else sum += 2082;
          }
        }
      } else {
        if ((uint32_t)x2 <= 0u) {
          if ((uint32_t)x5 <= 51u) {
            if ((uint32_t)x1 <= 138u) sum += 2492;
            else sum += 5202;
          } else {
            if ((uint32_t)x0 <= 6u) sum += 0;
            else sum += 1848;
          }
        } else {
          if ((uint32_t)x4 <= 14u) {
            if ((uint32_t)x2 <= 5u) sum += 3688;
            else sum += 5030;
          } else {
            if ((uint32_t)x2 <= 20u) sum += 2503;
            else sum += 3387;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 160u) {
      if ((uint32_t)x3 <= 114u) {
        if ((uint32_t)x1 <= 133u) {
          if ((uint32_t)x2 <= 142u) {
            if ((uint32_t)x4 <= 113u) sum += 2577;
            else sum += 2437;
          } else {
            if ((uint32_t)x3 <= 72u) sum += 2613;
            else sum += 2870;
          }
        } else {
          if ((uint32_t)x3 <= 77u) {
            if ((uint32_t)x5 <= 80u) sum += 2698;
            else sum += 2154;
          } else {
            if ((uint32_t)x5 <= 58u) sum += 2982;
            else sum += 2699;
          }
        }
      } else {
        if ((uint32_t)x2 <= 101u) {
          if ((uint32_t)x4 <= 56u) {
            if ((uint32_t)x2 <= 24u) sum += 2602;
            else sum += 3007;
          } else {
            if ((uint32_t)x2 <= 53u) sum += 2292;
            else sum += 2633;
          }
        } else {
          if ((uint32_t)x4 <= 68u) {
            if ((uint32_t)x5 <= 14u) sum += 529;
            else sum += 3359;
          } else {
            if ((uint32_t)x4 <= 118u) sum += 2956;
            else sum += 2569;
          }
        }
      }
    } else {
      if ((uint32_t)x1 <= 133u) {
        if ((uint32_t)x2 <= 9u) {
          if ((uint32_t)x4 <= 17u) {
            if ((uint32_t)x2 <= 0u) sum += 2129;
            else sum += 3111;
          } else {
            if ((uint32_t)x2 <= 1u) sum += 0;
            else sum += 2084;
          }
        } else {
          if ((uint32_t)x4 <= 36u) {
            if ((uint32_t)x3 <= 177u) sum += 3383;
            else sum += 4138;
          } else {
            if ((uint32_t)x2 <= 29u) sum += 2386;
            else sum += 3078;
          }
        }
      } else {
        if ((uint32_t)x4 <= 14u) {
          if ((uint32_t)x2 <= 0u) {
            if ((uint32_t)x5 <= 30u) sum += 4002;
            else sum += 1593;
          } else {
            if ((uint32_t)x3 <= 182u) sum += 4315;
            else sum += 5791;
          }
        } else {
          if ((uint32_t)x2 <= 17u) {
            if ((uint32_t)x0 <= 32u) sum += 2216;
            else sum += 696;
          } else {
            if ((uint32_t)x4 <= 53u) sum += 3668;
            else sum += 2470;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 160u) {
      if ((uint32_t)x3 <= 117u) {
        if ((uint32_t)x4 <= 79u) {
          if ((uint32_t)x2 <= 22u) {
            if ((uint32_t)x4 <= 8u) sum += 2536;
            else sum += 2067;
          } else {
            if ((uint32_t)x3 <= 55u) sum += 2437;
            else sum += 2571;
          }
        } else {
          if ((uint32_t)x2 <= 129u) {
            if ((uint32_t)x0 <= 99u) sum += 2322;
            else sum += 1882;
          } else {
            if ((uint32_t)x3 <= 73u) sum += 2411;
            else sum += 2568;
          }
        }
      } else {
        if ((uint32_t)x2 <= 98u) {
          if ((uint32_t)x4 <= 76u) {
            if ((uint32_t)x2 <= 24u) sum += 2413;
            else sum += 2723;
          } else {
            if ((uint32_t)x0 <= 103u) sum += 2353;
            else sum += 1768;
          }
        } else {
          if ((uint32_t)x4 <= 99u) {
            if ((uint32_t)x3 <= 139u) sum += 2773;
            else sum += 3162;
          } else {
            if ((uint32_t)x4 <= 123u) sum += 2633;
            else sum += 2234;
          }
        }
      }
    } else {
      if ((uint32_t)x4 <= 91u) {
        if ((uint32_t)x2 <= 41u) {
          if ((uint32_t)x5 <= 72u) {
            if ((uint32_t)x2 <= 3u) sum += 2577;
            else sum += 3459;
          } else {
            if ((uint32_t)x2 <= 10u) sum += 1932;
            else sum += 2624;
          }
        } else {
          if ((uint32_t)x4 <= 50u) {
            if ((uint32_t)x3 <= 181u) sum += 3528;
            else sum += 4886;
          } else {
            if ((uint32_t)x2 <= 79u) sum += 2900;
            else sum += 3545;
          }
        }
      } else {
        if ((uint32_t)x2 <= 71u) {
          if ((uint32_t)x4 <= 112u) {
            if ((uint32_t)x1 <= 18u) sum += 2428;
            else sum += 1609;
          } else {
            if ((uint32_t)x0 <= 114u) sum += 0;
            else sum += 1942;
          }
        } else {
          if ((uint32_t)x1 <= 77u) {
            if ((uint32_t)x4 <= 110u) sum += 3186;
            else sum += 2421;
          } else {
            if ((uint32_t)x5 <= 127u) sum += 2041;
            else sum += 555;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 162u) {
      if ((uint32_t)x3 <= 92u) {
        if ((uint32_t)x2 <= 154u) {
          if ((uint32_t)x0 <= 95u) {
            if ((uint32_t)x3 <= 28u) sum += 2694;
            else sum += 2805;
          } else {
            if ((uint32_t)x2 <= 149u) sum += 2468;
            else sum += 2654;
          }
        } else {
          if ((uint32_t)x3 <= 55u) {
            if ((uint32_t)x0 <= 75u) sum += 2949;
            else sum += 2784;
          } else {
            if ((uint32_t)x5 <= 9u) sum += 2106;
            else sum += 3057;
          }
        }
      } else {
        if ((uint32_t)x5 <= 11u) {
          if ((uint32_t)x1 <= 132u) {
            if ((uint32_t)x3 <= 117u) sum += 1699;
            else sum += 0;
          } else {
            if ((uint32_t)x5 <= 2u) sum += 1116;
            else sum += 3337;
          }
        } else {
          if ((uint32_t)x4 <= 10u) {
            if ((uint32_t)x2 <= 11u) sum += 3084;
            else sum += 3715;
          } else {
            if ((uint32_t)x2 <= 12u) sum += 2461;
            else sum += 2929;
          }
        }
      }
    } else {
      if ((uint32_t)x3 <= 184u) {
        if ((uint32_t)x2 <= 73u) {
          if ((uint32_t)x5 <= 110u) {
            if ((uint32_t)x2 <= 18u) sum += 2973;
            else sum += 3426;
          } else {
            if ((uint32_t)x2 <= 24u) sum += 1465;
            else sum += 2759;
          }
        } else {
          if ((uint32_t)x4 <= 84u) {
            if ((uint32_t)x5 <= 67u) sum += 1127;
            else sum += 3954;
          } else {
            if ((uint32_t)x1 <= 77u) sum += 3384;
            else sum += 2478;
          }
        }
      } else {
        if ((uint32_t)x1 <= 142u) {
          if ((uint32_t)x0 <= 117u) {
            if ((uint32_t)x4 <= 77u) sum += 3718;
            else sum += 2591;
          } else {
            if ((uint32_t)x5 <= 126u) sum += 5025;
            else sum += 3438;
          }
        } else {
          if ((uint32_t)x5 <= 59u) {
            if ((uint32_t)x0 <= 29u) sum += 4457;
            else sum += 6913;
          } else {
            if ((uint32_t)x0 <= 57u) sum += 2140;
            else sum += 5043;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 127u) {
      if ((uint32_t)x1 <= 134u) {
        if ((uint32_t)x2 <= 92u) {
          if ((uint32_t)x4 <= 54u) {
            if ((uint32_t)x2 <= 19u) sum += 3210;
            else sum += 3483;
          } else {
            if ((uint32_t)x2 <= 24u) sum += 2902;
            else sum += 3295;
          }
        } else {
          if ((uint32_t)x4 <= 118u) {
            if ((uint32_t)x3 <= 63u) sum += 3449;
            else sum += 3561;
          } else {
            if ((uint32_t)x5 <= 2u) sum += 2791;
            else sum += 3388;
          }
        }
      } else {
        if ((uint32_t)x3 <= 67u) {
          if ((uint32_t)x5 <= 25u) {
            if ((uint32_t)x3 <= 43u) sum += 3515;
            else sum += 3675;
          } else {
            if ((uint32_t)x2 <= 74u) sum += 3148;
            else sum += 3461;
          }
        } else {
          if ((uint32_t)x5 <= 93u) {
            if ((uint32_t)x2 <= 27u) sum += 3396;
            else sum += 3735;
          } else {
            if ((uint32_t)x2 <= 68u) sum += 2414;
            else sum += 3382;
          }
        }
      }
    } else {
      if ((uint32_t)x4 <= 6u) {
        if ((uint32_t)x0 <= 13u) {
          if ((uint32_t)x4 <= 1u) {
            if ((uint32_t)x1 <= 77u) sum += 0;
            else sum += 5409;
          } else {
            if ((uint32_t)x2 <= 0u) sum += 3076;
            else sum += 4087;
          }
        } else {
          if ((uint32_t)x3 <= 170u) {
            if ((uint32_t)x2 <= 4u) sum += 3715;
            else sum += 4629;
          } else {
            if ((uint32_t)x2 <= 1u) sum += 4351;
            else sum += 5938;
          }
        }
      } else {
        if ((uint32_t)x2 <= 4u) {
          if ((uint32_t)x4 <= 21u) {
            if ((uint32_t)x2 <= 0u) sum += 2300;
            else sum += 3231;
          } else {
            if ((uint32_t)x1 <= 15u) sum += 2755;
            else sum += 1558;
          }
        } else {
          if ((uint32_t)x4 <= 21u) {
            if ((uint32_t)x3 <= 175u) sum += 4018;
            else sum += 4776;
          } else {
            if ((uint32_t)x2 <= 41u) sum += 3409;
            else sum += 3732;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 163u) {
      if ((uint32_t)x4 <= 68u) {
        if ((uint32_t)x2 <= 27u) {
          if ((uint32_t)x4 <= 18u) {
            if ((uint32_t)x2 <= 2u) sum += 1214;
            else sum += 1970;
          } else {
            if ((uint32_t)x0 <= 35u) sum += 1507;
            else sum += 563;
          }
        } else {
          if ((uint32_t)x3 <= 80u) {
            if ((uint32_t)x2 <= 56u) sum += 1601;
            else sum += 1757;
          } else {
            if ((uint32_t)x4 <= 47u) sum += 2072;
            else sum += 1870;
          }
        }
      } else {
        if ((uint32_t)x2 <= 87u) {
          if ((uint32_t)x0 <= 92u) {
            if ((uint32_t)x2 <= 51u) sum += 1419;
            else sum += 1606;
          } else {
            if ((uint32_t)x5 <= 120u) sum += 1139;
            else sum += 563;
          }
        } else {
          if ((uint32_t)x3 <= 96u) {
            if ((uint32_t)x2 <= 167u) sum += 1657;
            else sum += 1775;
          } else {
            if ((uint32_t)x2 <= 141u) sum += 1783;
            else sum += 2253;
          }
        }
      }
    } else {
      if ((uint32_t)x4 <= 98u) {
        if ((uint32_t)x2 <= 56u) {
          if ((uint32_t)x4 <= 28u) {
            if ((uint32_t)x2 <= 8u) sum += 1876;
            else sum += 2705;
          } else {
            if ((uint32_t)x2 <= 14u) sum += 1007;
            else sum += 1860;
          }
        } else {
          if ((uint32_t)x4 <= 64u) {
            if ((uint32_t)x3 <= 181u) sum += 2680;
            else sum += 3684;
          } else {
            if ((uint32_t)x1 <= 93u) sum += 2430;
            else sum += 1593;
          }
        }
      } else {
        if ((uint32_t)x2 <= 90u) {
          if ((uint32_t)x2 <= 59u) {
            if ((uint32_t)x0 <= 82u) sum += 1315;
            else sum += 0;
          } else {
            if ((uint32_t)x3 <= 177u) sum += 1192;
            else sum += 2061;
          }
        } else {
          if ((uint32_t)x3 <= 168u) {
            if ((uint32_t)x1 <= 11u) sum += 2363;
            else sum += 1404;
          } else {
            if ((uint32_t)x5 <= 110u) sum += 1135;
            else sum += 3405;
          }
        }
      }
    }
    (void)x;
    return sum;
}

SK_SHARED int32_t muon_xgb_trees1_part2(const int32_t *x)
{
    const int32_t x0 = x[0];
    const int32_t x1 = x[1];
    const int32_t x2 = x[2];
    const int32_t x3 = x[3];
    const int32_t x4 = x[4];
    const int32_t x5 = x[5];
    int32_t sum = 0;
    if ((uint32_t)x3 <= 147u) {
      if ((uint32_t)x1 <= 8u) {
        if ((uint32_t)x2 <= 48u) {
          if ((uint32_t)x0 <= 22u) {
            if ((uint32_t)x2 <= 2u) sum += 977;
            else sum += 2891;
          } else {
            if ((uint32_t)x5 <= 55u) sum += 1551;
            else sum += 2583;
          }
        } else {
          if ((uint32_t)x0 <= 58u) {
            if ((uint32_t)x3 <= 120u) sum += 2995;
            else sum += 3382;
          } else {
            if ((uint32_t)x2 <= 91u) sum += 2476;
            else sum += 2931;
          }
        }
      } else {
        if ((uint32_t)x3 <= 65u) {
          if ((uint32_t)x5 <= 66u) {
            if ((uint32_t)x3 <= 5u) sum += 2939;
            else sum += 3079;
          } else {
            if ((uint32_t)x5 <= 93u) sum += 2951;
            else sum += 2729;
          }
        } else {
          if ((uint32_t)x5 <= 5u) {
            if ((uint32_t)x3 <= 82u) sum += 2331;
            else sum += 1323;
          } else {
            if ((uint32_t)x2 <= 114u) sum += 3082;
            else sum += 3217;
          }
        }
      }
    } else {
      if ((uint32_t)x5 <= 127u) {
        if ((uint32_t)x3 <= 182u) {
          if ((uint32_t)x2 <= 70u) {
            if ((uint32_t)x4 <= 50u) sum += 3316;
            else sum += 2945;
          } else {
            if ((uint32_t)x4 <= 61u) sum += 3923;
            else sum += 3388;
          }
        } else {
          if ((uint32_t)x2 <= 0u) {
            if ((uint32_t)x4 <= 1u) sum += 4756;
            else sum += 2579;
          } else {
            if ((uint32_t)x5 <= 41u) sum += 5126;
            else sum += 3718;
          }
        }
      } else {
        if ((uint32_t)x1 <= 79u) {
          if ((uint32_t)x2 <= 38u) {
            if ((uint32_t)x5 <= 128u) sum += 2717;
            else sum += 0;
          } else {
            if ((uint32_t)x4 <= 104u) sum += 3274;
            else sum += 2537;
          }
        } else {
          if ((uint32_t)x1 <= 114u) {
            if ((uint32_t)x3 <= 167u) sum += 672;
            else sum += 1698;
          } else {
            if ((uint32_t)x0 <= 110u) sum += 1474;
            else sum += 3059;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 171u) {
      if ((uint32_t)x4 <= 92u) {
        if ((uint32_t)x3 <= 121u) {
          if ((uint32_t)x2 <= 36u) {
            if ((uint32_t)x4 <= 40u) sum += 2657;
            else sum += 2407;
          } else {
            if ((uint32_t)x3 <= 41u) sum += 2698;
            else sum += 2802;
          }
        } else {
          if ((uint32_t)x2 <= 60u) {
            if ((uint32_t)x5 <= 37u) sum += 3202;
            else sum += 2707;
          } else {
            if ((uint32_t)x4 <= 49u) sum += 3290;
            else sum += 2977;
          }
        }
      } else {
        if ((uint32_t)x2 <= 87u) {
          if ((uint32_t)x0 <= 93u) {
            if ((uint32_t)x2 <= 57u) sum += 2358;
            else sum += 2608;
          } else {
            if ((uint32_t)x5 <= 119u) sum += 2370;
            else sum += 1762;
          }
        } else {
          if ((uint32_t)x5 <= 0u) {
            if ((uint32_t)x3 <= 24u) sum += 2216;
            else sum += 1566;
          } else {
            if ((uint32_t)x4 <= 126u) sum += 2725;
            else sum += 2633;
          }
        }
      }
    } else {
      if ((uint32_t)x2 <= 80u) {
        if ((uint32_t)x4 <= 50u) {
          if ((uint32_t)x2 <= 19u) {
            if ((uint32_t)x4 <= 7u) sum += 3542;
            else sum += 2747;
          } else {
            if ((uint32_t)x4 <= 16u) sum += 5335;
            else sum += 3494;
          }
        } else {
          if ((uint32_t)x2 <= 21u) {
            if ((uint32_t)x1 <= 35u) sum += 1749;
            else sum += 0;
          } else {
            if ((uint32_t)x1 <= 95u) sum += 2970;
            else sum += 2025;
          }
        }
      } else {
        if ((uint32_t)x5 <= 67u) {
          sum += 71;
        } else {
          if ((uint32_t)x4 <= 83u) {
            if ((uint32_t)x5 <= 124u) sum += 4643;
            else sum += 1404;
          } else {
            if ((uint32_t)x1 <= 69u) sum += 3937;
            else sum += 2495;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 151u) {
      if ((uint32_t)x4 <= 39u) {
        if ((uint32_t)x2 <= 9u) {
          if ((uint32_t)x4 <= 9u) {
            if ((uint32_t)x2 <= 1u) sum += 1306;
            else sum += 2408;
          } else {
            if ((uint32_t)x2 <= 4u) sum += 1241;
            else sum += 1881;
          }
        } else {
          if ((uint32_t)x3 <= 79u) {
            if ((uint32_t)x2 <= 47u) sum += 2036;
            else sum += 2214;
          } else {
            if ((uint32_t)x5 <= 7u) sum += 730;
            else sum += 2404;
          }
        }
      } else {
        if ((uint32_t)x2 <= 48u) {
          if ((uint32_t)x0 <= 37u) {
            if ((uint32_t)x2 <= 26u) sum += 1803;
            else sum += 2048;
          } else {
            if ((uint32_t)x0 <= 51u) sum += 1667;
            else sum += 916;
          }
        } else {
          if ((uint32_t)x4 <= 107u) {
            if ((uint32_t)x3 <= 93u) sum += 2155;
            else sum += 2283;
          } else {
            if ((uint32_t)x2 <= 140u) sum += 2048;
            else sum += 2159;
          }
        }
      }
    } else {
      if ((uint32_t)x3 <= 185u) {
        if ((uint32_t)x2 <= 2u) {
          if ((uint32_t)x4 <= 4u) {
            if ((uint32_t)x2 <= 0u) sum += 2468;
            else sum += 3449;
          } else {
            if ((uint32_t)x4 <= 16u) sum += 1671;
            else sum += 540;
          }
        } else {
          if ((uint32_t)x4 <= 11u) {
            if ((uint32_t)x2 <= 6u) sum += 2820;
            else sum += 3610;
          } else {
            if ((uint32_t)x5 <= 127u) sum += 2351;
            else sum += 1693;
          }
        }
      } else {
        if ((uint32_t)x2 <= 12u) {
          if ((uint32_t)x4 <= 15u) {
            if ((uint32_t)x0 <= 1u) sum += 212;
            else sum += 3250;
          } else {
            if ((uint32_t)x2 <= 4u) sum += 0;
            else sum += 2139;
          }
        } else {
          if ((uint32_t)x0 <= 39u) {
            if ((uint32_t)x4 <= 45u) sum += 5838;
            else sum += 2420;
          } else {
            if ((uint32_t)x2 <= 78u) sum += 3198;
            else sum += 6095;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 177u) {
      if ((uint32_t)x4 <= 48u) {
        if ((uint32_t)x2 <= 13u) {
          if ((uint32_t)x4 <= 9u) {
            if ((uint32_t)x2 <= 1u) sum += 1426;
            else sum += 2120;
          } else {
            if ((uint32_t)x2 <= 2u) sum += 677;
            else sum += 1445;
          }
        } else {
          if ((uint32_t)x3 <= 114u) {
            if ((uint32_t)x3 <= 41u) sum += 1635;
            else sum += 1733;
          } else {
            if ((uint32_t)x4 <= 18u) sum += 2360;
            else sum += 1905;
          }
        }
      } else {
        if ((uint32_t)x2 <= 53u) {
          if ((uint32_t)x0 <= 62u) {
            if ((uint32_t)x2 <= 24u) sum += 1174;
            else sum += 1545;
          } else {
            if ((uint32_t)x2 <= 41u) sum += 412;
            else sum += 1177;
          }
        } else {
          if ((uint32_t)x3 <= 142u) {
            if ((uint32_t)x2 <= 123u) sum += 1582;
            else sum += 1663;
          } else {
            if ((uint32_t)x4 <= 104u) sum += 1919;
            else sum += 1498;
          }
        }
      }
    } else {
      if ((uint32_t)x2 <= 79u) {
        if ((uint32_t)x5 <= 86u) {
          if ((uint32_t)x2 <= 21u) {
            if ((uint32_t)x2 <= 0u) sum += 1384;
            else sum += 2158;
          } else {
            if ((uint32_t)x4 <= 53u) sum += 3139;
            else sum += 375;
          }
        } else {
          if ((uint32_t)x2 <= 10u) {
            if ((uint32_t)x4 <= 30u) sum += 1332;
            else sum += 0;
          } else {
            if ((uint32_t)x1 <= 93u) sum += 2031;
            else sum += 1451;
          }
        }
      } else {
        if ((uint32_t)x4 <= 24u) {
          sum += 226;
        } else {
          if ((uint32_t)x4 <= 69u) {
            if ((uint32_t)x3 <= 179u) sum += 3239;
            else sum += 5303;
          } else {
            if ((uint32_t)x2 <= 82u) sum += 1505;
            else sum += 3287;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 162u) {
      if ((uint32_t)x1 <= 135u) {
        if ((uint32_t)x2 <= 5u) {
          if ((uint32_t)x5 <= 37u) {
            if ((uint32_t)x3 <= 160u) sum += 3439;
            else sum += 4476;
          } else {
            if ((uint32_t)x1 <= 87u) sum += 3004;
            else sum += 2300;
          }
        } else {
          if ((uint32_t)x4 <= 118u) {
            if ((uint32_t)x3 <= 120u) sum += 3398;
            else sum += 3493;
          } else {
            if ((uint32_t)x2 <= 108u) sum += 3180;
            else sum += 3359;
          }
        }
      } else {
        if ((uint32_t)x5 <= 107u) {
          if ((uint32_t)x3 <= 91u) {
            if ((uint32_t)x5 <= 75u) sum += 3479;
            else sum += 3147;
          } else {
            if ((uint32_t)x4 <= 6u) sum += 4067;
            else sum += 3609;
          }
        } else {
          if ((uint32_t)x1 <= 141u) {
            if ((uint32_t)x3 <= 148u) sum += 2909;
            else sum += 1866;
          } else {
            if ((uint32_t)x3 <= 148u) sum += 3182;
            else sum += 4441;
          }
        }
      }
    } else {
      if ((uint32_t)x2 <= 93u) {
        if ((uint32_t)x4 <= 88u) {
          if ((uint32_t)x2 <= 41u) {
            if ((uint32_t)x4 <= 27u) sum += 3721;
            else sum += 3313;
          } else {
            if ((uint32_t)x4 <= 35u) sum += 4588;
            else sum += 3835;
          }
        } else {
          if ((uint32_t)x2 <= 38u) {
            if ((uint32_t)x5 <= 128u) sum += 2511;
            else sum += 475;
          } else {
            if ((uint32_t)x1 <= 136u) sum += 3261;
            else sum += 0;
          }
        }
      } else {
        if ((uint32_t)x3 <= 176u) {
          if ((uint32_t)x5 <= 45u) {
            sum += 1417;
          } else {
            if ((uint32_t)x5 <= 100u) sum += 4866;
            else sum += 4069;
          }
        } else {
          sum += 6170;
        }
      }
    }
    if ((uint32_t)x3 <= 170u) {
      if ((uint32_t)x4 <= 65u) {
        if ((uint32_t)x2 <= 13u) {
          if ((uint32_t)x4 <= 9u) {
            if ((uint32_t)x4 <= 1u) sum += 3855;
            else sum += 2543;
          } else {
            if ((uint32_t)x2 <= 4u) sum += 1755;
            else sum += 2226;
          }
        } else {
          if ((uint32_t)x3 <= 118u) {
            if ((uint32_t)x2 <= 64u) sum += 2356;
            else sum += 2466;
          } else {
            if ((uint32_t)x4 <= 22u) sum += 2941;
            else sum += 2559;
          }
        }
      } else {
        if ((uint32_t)x2 <= 70u) {
          if ((uint32_t)x1 <= 48u) {
            if ((uint32_t)x5 <= 127u) sum += 2322;
            else sum += 1567;
          } else {
            if ((uint32_t)x0 <= 71u) sum += 2133;
            else sum += 1449;
          }
        } else {
          if ((uint32_t)x4 <= 117u) {
            if ((uint32_t)x3 <= 92u) sum += 2401;
            else sum += 2508;
          } else {
            if ((uint32_t)x2 <= 136u) sum += 2282;
            else sum += 2396;
          }
        }
      }
    } else {
      if ((uint32_t)x2 <= 82u) {
        if ((uint32_t)x4 <= 74u) {
          if ((uint32_t)x2 <= 41u) {
            if ((uint32_t)x5 <= 61u) sum += 2914;
            else sum += 2433;
          } else {
            if ((uint32_t)x4 <= 34u) sum += 3997;
            else sum += 2965;
          }
        } else {
          if ((uint32_t)x2 <= 33u) {
            if ((uint32_t)x0 <= 65u) sum += 1460;
            else sum += 260;
          } else {
            if ((uint32_t)x1 <= 18u) sum += 2658;
            else sum += 2004;
          }
        }
      } else {
        if ((uint32_t)x5 <= 67u) {
          sum += 0;
        } else {
          if ((uint32_t)x1 <= 71u) {
            if ((uint32_t)x3 <= 178u) sum += 3610;
            else sum += 5052;
          } else {
            if ((uint32_t)x1 <= 107u) sum += 2104;
            else sum += 3708;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 183u) {
      if ((uint32_t)x4 <= 26u) {
        if ((uint32_t)x2 <= 2u) {
          if ((uint32_t)x4 <= 2u) {
            if ((uint32_t)x0 <= 10u) sum += 3409;
            else sum += 4833;
          } else {
            if ((uint32_t)x2 <= 0u) sum += 1804;
            else sum += 2575;
          }
        } else {
          if ((uint32_t)x3 <= 146u) {
            if ((uint32_t)x2 <= 9u) sum += 2734;
            else sum += 3005;
          } else {
            if ((uint32_t)x4 <= 5u) sum += 4236;
            else sum += 3259;
          }
        }
      } else {
        if ((uint32_t)x2 <= 24u) {
          if ((uint32_t)x1 <= 58u) {
            if ((uint32_t)x5 <= 111u) sum += 2855;
            else sum += 2103;
          } else {
            if ((uint32_t)x5 <= 99u) sum += 2427;
            else sum += 1322;
          }
        } else {
          if ((uint32_t)x3 <= 125u) {
            if ((uint32_t)x2 <= 128u) sum += 2857;
            else sum += 2936;
          } else {
            if ((uint32_t)x4 <= 72u) sum += 3129;
            else sum += 2909;
          }
        }
      }
    } else {
      if ((uint32_t)x2 <= 77u) {
        if ((uint32_t)x4 <= 58u) {
          if ((uint32_t)x2 <= 21u) {
            if ((uint32_t)x1 <= 142u) sum += 3125;
            else sum += 5067;
          } else {
            if ((uint32_t)x1 <= 88u) sum += 4786;
            else sum += 3806;
          }
        } else {
          if ((uint32_t)x1 <= 79u) {
            if ((uint32_t)x2 <= 31u) sum += 1669;
            else sum += 3435;
          } else {
            if ((uint32_t)x2 <= 50u) sum += 0;
            else sum += 2384;
          }
        }
      } else {
        if ((uint32_t)x1 <= 26u) {
          sum += 3068;
        } else {
          if ((uint32_t)x1 <= 71u) {
            if ((uint32_t)x4 <= 81u) sum += 7204;
            else sum += 4199;
          } else {
            if ((uint32_t)x0 <= 106u) sum += 4317;
            else sum += 3025;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 176u) {
      if ((uint32_t)x5 <= 127u) {
        if ((uint32_t)x3 <= 22u) {
          if ((uint32_t)x5 <= 13u) {
            if ((uint32_t)x1 <= 31u) sum += 3389;
            else sum += 3535;
          } else {
            if ((uint32_t)x2 <= 178u) sum += 3384;
            else sum += 3590;
          }
        } else {
          if ((uint32_t)x4 <= 12u) {
            if ((uint32_t)x2 <= 1u) sum += 3167;
            else sum += 3736;
          } else {
            if ((uint32_t)x2 <= 17u) sum += 3276;
            else sum += 3547;
          }
        }
      } else {
        if ((uint32_t)x1 <= 79u) {
          if ((uint32_t)x0 <= 102u) {
            if ((uint32_t)x1 <= 21u) sum += 3051;
            else sum += 2559;
          } else {
            if ((uint32_t)x4 <= 124u) sum += 3520;
            else sum += 2762;
          }
        } else {
          if ((uint32_t)x3 <= 147u) {
            if ((uint32_t)x1 <= 98u) sum += 2446;
            else sum += 4728;
          } else {
            if ((uint32_t)x3 <= 167u) sum += 1510;
            else sum += 3115;
          }
        }
      }
    } else {
      if ((uint32_t)x2 <= 68u) {
        if ((uint32_t)x5 <= 112u) {
          if ((uint32_t)x2 <= 3u) {
            if ((uint32_t)x5 <= 62u) sum += 3718;
            else sum += 2653;
          } else {
            if ((uint32_t)x4 <= 11u) sum += 4966;
            else sum += 3839;
          }
        } else {
          if ((uint32_t)x2 <= 26u) {
            if ((uint32_t)x1 <= 88u) sum += 2373;
            else sum += 0;
          } else {
            if ((uint32_t)x4 <= 72u) sum += 3967;
            else sum += 3278;
          }
        }
      } else {
        if ((uint32_t)x4 <= 115u) {
          if ((uint32_t)x2 <= 85u) {
            if ((uint32_t)x4 <= 86u) sum += 4540;
            else sum += 3871;
          } else {
            if ((uint32_t)x0 <= 119u) sum += 6554;
            else sum += 4727;
          }
        } else {
          if ((uint32_t)x0 <= 120u) {
            if ((uint32_t)x2 <= 71u) sum += 2397;
            else sum += 3591;
          } else {
            sum += 993;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 184u) {
      if ((uint32_t)x4 <= 38u) {
        if ((uint32_t)x2 <= 5u) {
          if ((uint32_t)x4 <= 6u) {
            if ((uint32_t)x1 <= 138u) sum += 3249;
            else sum += 4186;
          } else {
            if ((uint32_t)x4 <= 24u) sum += 2750;
            else sum += 1908;
          }
        } else {
          if ((uint32_t)x3 <= 127u) {
            if ((uint32_t)x2 <= 13u) sum += 2832;
            else sum += 3115;
          } else {
            if ((uint32_t)x4 <= 16u) sum += 3650;
            else sum += 3274;
          }
        }
      } else {
        if ((uint32_t)x2 <= 31u) {
          if ((uint32_t)x1 <= 90u) {
            if ((uint32_t)x5 <= 114u) sum += 2945;
            else sum += 2425;
          } else {
            if ((uint32_t)x0 <= 27u) sum += 2645;
            else sum += 1918;
          }
        } else {
          if ((uint32_t)x4 <= 94u) {
            if ((uint32_t)x3 <= 135u) sum += 3078;
            else sum += 3238;
          } else {
            if ((uint32_t)x2 <= 84u) sum += 2863;
            else sum += 3048;
          }
        }
      }
    } else {
      if ((uint32_t)x2 <= 12u) {
        if ((uint32_t)x4 <= 15u) {
          if ((uint32_t)x2 <= 0u) {
            if ((uint32_t)x1 <= 104u) sum += 3293;
            else sum += 1205;
          } else {
            if ((uint32_t)x4 <= 7u) sum += 4763;
            else sum += 3629;
          }
        } else {
          if ((uint32_t)x2 <= 4u) {
            if ((uint32_t)x5 <= 81u) sum += 2232;
            else sum += 0;
          } else {
            if ((uint32_t)x0 <= 33u) sum += 3546;
            else sum += 1802;
          }
        }
      } else {
        if ((uint32_t)x4 <= 60u) {
          if ((uint32_t)x0 <= 40u) {
            if ((uint32_t)x4 <= 45u) sum += 6393;
            else sum += 3264;
          } else {
            if ((uint32_t)x2 <= 21u) sum += 3127;
            else sum += 4307;
          }
        } else {
          if ((uint32_t)x2 <= 28u) {
            if ((uint32_t)x1 <= 0u) sum += 3921;
            else sum += 1209;
          } else {
            if ((uint32_t)x1 <= 71u) sum += 3724;
            else sum += 2243;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 185u) {
      if ((uint32_t)x4 <= 56u) {
        if ((uint32_t)x2 <= 2u) {
          if ((uint32_t)x4 <= 2u) {
            if ((uint32_t)x1 <= 138u) sum += 2408;
            else sum += 3738;
          } else {
            if ((uint32_t)x5 <= 46u) sum += 1900;
            else sum += 1299;
          }
        } else {
          if ((uint32_t)x3 <= 146u) {
            if ((uint32_t)x2 <= 31u) sum += 1970;
            else sum += 2104;
          } else {
            if ((uint32_t)x4 <= 11u) sum += 2709;
            else sum += 2204;
          }
        }
      } else {
        if ((uint32_t)x2 <= 65u) {
          if ((uint32_t)x1 <= 64u) {
            if ((uint32_t)x5 <= 123u) sum += 1987;
            else sum += 1577;
          } else {
            if ((uint32_t)x5 <= 105u) sum += 1784;
            else sum += 1206;
          }
        } else {
          if ((uint32_t)x3 <= 169u) {
            if ((uint32_t)x5 <= 127u) sum += 2050;
            else sum += 1643;
          } else {
            if ((uint32_t)x2 <= 84u) sum += 2249;
            else sum += 2978;
          }
        }
      }
    } else {
      if ((uint32_t)x2 <= 12u) {
        if ((uint32_t)x4 <= 15u) {
          if ((uint32_t)x0 <= 1u) {
            sum += 206;
          } else {
            if ((uint32_t)x1 <= 85u) sum += 3454;
            else sum += 2157;
          }
        } else {
          if ((uint32_t)x4 <= 39u) {
            if ((uint32_t)x1 <= 5u) sum += 0;
            else sum += 1508;
          } else {
            if ((uint32_t)x0 <= 36u) sum += 3939;
            else sum += 1869;
          }
        }
      } else {
        if ((uint32_t)x0 <= 39u) {
          if ((uint32_t)x1 <= 55u) {
            if ((uint32_t)x0 <= 37u) sum += 3281;
            else sum += 2237;
          } else {
            sum += 5506;
          }
        } else {
          if ((uint32_t)x2 <= 78u) {
            if ((uint32_t)x0 <= 81u) sum += 3131;
            else sum += 2517;
          } else {
            if ((uint32_t)x1 <= 71u) sum += 5829;
            else sum += 2294;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 181u) {
      if ((uint32_t)x3 <= 35u) {
        if ((uint32_t)x2 <= 176u) {
          if ((uint32_t)x0 <= 83u) {
            if ((uint32_t)x2 <= 156u) sum += 2759;
            else sum += 2901;
          } else {
            if ((uint32_t)x2 <= 168u) sum += 2596;
            else sum += 2730;
          }
        } else {
          if ((uint32_t)x3 <= 5u) {
            if ((uint32_t)x5 <= 0u) sum += 2473;
            else sum += 2813;
          } else {
            if ((uint32_t)x2 <= 182u) sum += 2901;
            else sum += 3044;
          }
        }
      } else {
        if ((uint32_t)x5 <= 3u) {
          if ((uint32_t)x3 <= 92u) {
            if ((uint32_t)x1 <= 129u) sum += 2098;
            else sum += 2878;
          } else {
            if ((uint32_t)x0 <= 8u) sum += 2532;
            else sum += 903;
          }
        } else {
          if ((uint32_t)x4 <= 9u) {
            if ((uint32_t)x2 <= 0u) sum += 2530;
            else sum += 3112;
          } else {
            if ((uint32_t)x2 <= 8u) sum += 2490;
            else sum += 2861;
          }
        }
      }
    } else {
      if ((uint32_t)x2 <= 76u) {
        if ((uint32_t)x4 <= 77u) {
          if ((uint32_t)x2 <= 20u) {
            if ((uint32_t)x4 <= 44u) sum += 3038;
            else sum += 1821;
          } else {
            if ((uint32_t)x5 <= 87u) sum += 4115;
            else sum += 3291;
          }
        } else {
          if ((uint32_t)x1 <= 17u) {
            if ((uint32_t)x2 <= 30u) sum += 865;
            else sum += 3424;
          } else {
            if ((uint32_t)x5 <= 125u) sum += 2479;
            else sum += 1286;
          }
        }
      } else {
        if ((uint32_t)x0 <= 121u) {
          if ((uint32_t)x4 <= 80u) {
            if ((uint32_t)x2 <= 80u) sum += 6890;
            else sum += 4313;
          } else {
            sum += 3920;
          }
        } else {
          if ((uint32_t)x1 <= 91u) {
            if ((uint32_t)x3 <= 185u) sum += 3810;
            else sum += 6358;
          } else {
            if ((uint32_t)x2 <= 88u) sum += 3451;
            else sum += 0;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 117u) {
      if ((uint32_t)x2 <= 134u) {
        if ((uint32_t)x0 <= 98u) {
          if ((uint32_t)x2 <= 19u) {
            if ((uint32_t)x2 <= 9u) sum += 2333;
            else sum += 2650;
          } else {
            if ((uint32_t)x0 <= 43u) sum += 2847;
            else sum += 2760;
          }
        } else {
          if ((uint32_t)x3 <= 110u) {
            if ((uint32_t)x0 <= 125u) sum += 2423;
            else sum += 1661;
          } else {
            if ((uint32_t)x2 <= 111u) sum += 1660;
            else sum += 2758;
          }
        }
      } else {
        if ((uint32_t)x3 <= 83u) {
          if ((uint32_t)x0 <= 79u) {
            if ((uint32_t)x3 <= 47u) sum += 2896;
            else sum += 3117;
          } else {
            if ((uint32_t)x2 <= 166u) sum += 2742;
            else sum += 2887;
          }
        } else {
          if ((uint32_t)x5 <= 11u) {
            if ((uint32_t)x2 <= 163u) sum += 1595;
            else sum += 2500;
          } else {
            if ((uint32_t)x2 <= 154u) sum += 3022;
            else sum += 3391;
          }
        }
      }
    } else {
      if ((uint32_t)x5 <= 10u) {
        if ((uint32_t)x2 <= 4u) {
          if ((uint32_t)x0 <= 3u) sum += 3067;
          else sum += 3713;
        } else {
          if ((uint32_t)x3 <= 126u) {
            if ((uint32_t)x0 <= 23u) sum += 2552;
            else sum += 1171;
          } else {
            sum += 0;
          }
        }
      } else {
        if ((uint32_t)x4 <= 3u) {
          if ((uint32_t)x0 <= 11u) {
            if ((uint32_t)x4 <= 0u) sum += 4968;
            else sum += 3002;
          } else {
            if ((uint32_t)x3 <= 165u) sum += 3657;
            else sum += 4556;
          }
        } else {
          if ((uint32_t)x2 <= 1u) {
            if ((uint32_t)x4 <= 17u) sum += 2370;
            else sum += 927;
          } else {
            if ((uint32_t)x4 <= 21u) sum += 3132;
            else sum += 2887;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 185u) {
      if ((uint32_t)x1 <= 8u) {
        if ((uint32_t)x0 <= 58u) {
          if ((uint32_t)x2 <= 10u) {
            if ((uint32_t)x4 <= 44u) sum += 1642;
            else sum += 440;
          } else {
            if ((uint32_t)x3 <= 150u) sum += 1720;
            else sum += 2034;
          }
        } else {
          if ((uint32_t)x2 <= 52u) {
            if ((uint32_t)x4 <= 95u) sum += 1384;
            else sum += 0;
          } else {
            if ((uint32_t)x3 <= 176u) sum += 1651;
            else sum += 2070;
          }
        }
      } else {
        if ((uint32_t)x5 <= 127u) {
          if ((uint32_t)x3 <= 76u) {
            if ((uint32_t)x2 <= 156u) sum += 1733;
            else sum += 1814;
          } else {
            if ((uint32_t)x2 <= 17u) sum += 1695;
            else sum += 1862;
          }
        } else {
          if ((uint32_t)x1 <= 63u) {
            if ((uint32_t)x1 <= 9u) sum += 2634;
            else sum += 1366;
          } else {
            if ((uint32_t)x3 <= 167u) sum += 400;
            else sum += 1359;
          }
        }
      }
    } else {
      if ((uint32_t)x2 <= 12u) {
        if ((uint32_t)x4 <= 15u) {
          if ((uint32_t)x0 <= 1u) {
            sum += 72;
          } else {
            if ((uint32_t)x1 <= 85u) sum += 3043;
            else sum += 1822;
          }
        } else {
          if ((uint32_t)x4 <= 39u) {
            if ((uint32_t)x5 <= 91u) sum += 1396;
            else sum += 160;
          } else {
            if ((uint32_t)x0 <= 26u) sum += 3839;
            else sum += 1971;
          }
        }
      } else {
        if ((uint32_t)x0 <= 39u) {
          if ((uint32_t)x1 <= 55u) {
            if ((uint32_t)x0 <= 37u) sum += 2946;
            else sum += 1999;
          } else {
            if ((uint32_t)x4 <= 17u) sum += 2664;
            else sum += 5268;
          }
        } else {
          if ((uint32_t)x1 <= 103u) {
            if ((uint32_t)x2 <= 28u) sum += 2034;
            else sum += 2925;
          } else {
            if ((uint32_t)x0 <= 69u) sum += 3173;
            else sum += 1492;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 163u) {
      if ((uint32_t)x2 <= 100u) {
        if ((uint32_t)x0 <= 102u) {
          if ((uint32_t)x4 <= 30u) {
            if ((uint32_t)x2 <= 4u) sum += 2372;
            else sum += 2744;
          } else {
            if ((uint32_t)x2 <= 33u) sum += 2457;
            else sum += 2629;
          }
        } else {
          if ((uint32_t)x2 <= 77u) {
            if ((uint32_t)x5 <= 99u) sum += 0;
            else sum += 1570;
          } else {
            if ((uint32_t)x0 <= 117u) sum += 2421;
            else sum += 1902;
          }
        }
      } else {
        if ((uint32_t)x3 <= 140u) {
          if ((uint32_t)x0 <= 77u) {
            if ((uint32_t)x3 <= 95u) sum += 2708;
            else sum += 3021;
          } else {
            if ((uint32_t)x2 <= 119u) sum += 2488;
            else sum += 2656;
          }
        } else {
          if ((uint32_t)x5 <= 32u) {
            sum += 7;
          } else {
            if ((uint32_t)x3 <= 154u) sum += 3001;
            else sum += 3482;
          }
        }
      }
    } else {
      if ((uint32_t)x2 <= 93u) {
        if ((uint32_t)x4 <= 91u) {
          if ((uint32_t)x2 <= 57u) {
            if ((uint32_t)x0 <= 86u) sum += 2774;
            else sum += 2178;
          } else {
            if ((uint32_t)x0 <= 111u) sum += 3244;
            else sum += 2766;
          }
        } else {
          if ((uint32_t)x2 <= 59u) {
            if ((uint32_t)x1 <= 29u) sum += 2288;
            else sum += 1226;
          } else {
            if ((uint32_t)x1 <= 78u) sum += 2649;
            else sum += 1721;
          }
        }
      } else {
        if ((uint32_t)x5 <= 45u) {
          sum += 832;
        } else {
          if ((uint32_t)x3 <= 170u) {
            if ((uint32_t)x2 <= 107u) sum += 3218;
            else sum += 4385;
          } else {
            if ((uint32_t)x5 <= 127u) sum += 4113;
            else sum += 2314;
          }
        }
      }
    }
    if ((uint32_t)x4 <= 48u) {
      if ((uint32_t)x3 <= 172u) {
        if ((uint32_t)x2 <= 13u) {
          if ((uint32_t)x4 <= 1u) {
            if ((uint32_t)x3 <= 135u) sum += 3070;
            else sum += 4476;
          } else {
            if ((uint32_t)x2 <= 1u) sum += 2159;
            else sum += 2698;
          }
        } else {
          if ((uint32_t)x3 <= 68u) {
            if ((uint32_t)x2 <= 80u) sum += 2679;
            else sum += 2801;
          } else {
            if ((uint32_t)x5 <= 7u) sum += 1622;
            else sum += 2927;
          }
        }
      } else {
        if ((uint32_t)x2 <= 46u) {
          if ((uint32_t)x0 <= 87u) {
            if ((uint32_t)x2 <= 19u) sum += 2837;
            else sum += 3271;
          } else {
            if ((uint32_t)x0 <= 95u) sum += 0;
            else sum += 3191;
          }
        } else {
          if ((uint32_t)x4 <= 37u) {
            if ((uint32_t)x0 <= 119u) sum += 4487;
            else sum += 2727;
          } else {
            if ((uint32_t)x1 <= 101u) sum += 4334;
            else sum += 3185;
          }
        }
      }
    } else {
      if ((uint32_t)x2 <= 48u) {
        if ((uint32_t)x1 <= 90u) {
          if ((uint32_t)x2 <= 14u) {
            if ((uint32_t)x5 <= 115u) sum += 2133;
            else sum += 404;
          } else {
            if ((uint32_t)x4 <= 84u) sum += 2763;
            else sum += 2485;
          }
        } else {
          if ((uint32_t)x0 <= 50u) {
            if ((uint32_t)x5 <= 90u) sum += 2590;
            else sum += 2110;
          } else {
            if ((uint32_t)x2 <= 41u) sum += 990;
            else sum += 1932;
          }
        }
      } else {
        if ((uint32_t)x4 <= 104u) {
          if ((uint32_t)x3 <= 142u) {
            if ((uint32_t)x2 <= 126u) sum += 2757;
            else sum += 2843;
          } else {
            if ((uint32_t)x1 <= 65u) sum += 3150;
            else sum += 2776;
          }
        } else {
          if ((uint32_t)x5 <= 127u) {
            if ((uint32_t)x5 <= 0u) sum += 2090;
            else sum += 2757;
          } else {
            if ((uint32_t)x2 <= 71u) sum += 1760;
            else sum += 2533;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 11u) {
      if ((uint32_t)x5 <= 13u) {
        if ((uint32_t)x3 <= 4u) {
          if ((uint32_t)x1 <= 87u) {
            if ((uint32_t)x5 <= 0u) sum += 2056;
            else sum += 2616;
          } else {
            if ((uint32_t)x2 <= 162u) sum += 2648;
            else sum += 2727;
          }
        } else {
          if ((uint32_t)x4 <= 132u) {
            if ((uint32_t)x2 <= 180u) sum += 2735;
            else sum += 2898;
          } else {
            if ((uint32_t)x2 <= 134u) sum += 2376;
            else sum += 2659;
          }
        }
      } else {
        if ((uint32_t)x2 <= 178u) {
          if ((uint32_t)x5 <= 63u) {
            if ((uint32_t)x2 <= 97u) sum += 2440;
            else sum += 2581;
          } else {
            if ((uint32_t)x5 <= 81u) sum += 2414;
            else sum += 2190;
          }
        } else {
          if ((uint32_t)x3 <= 8u) {
            if ((uint32_t)x0 <= 85u) sum += 2889;
            else sum += 2692;
          } else {
            if ((uint32_t)x1 <= 122u) sum += 2973;
            else sum += 2768;
          }
        }
      }
    } else {
      if ((uint32_t)x4 <= 15u) {
        if ((uint32_t)x2 <= 0u) {
          if ((uint32_t)x5 <= 36u) {
            if ((uint32_t)x1 <= 51u) sum += 4220;
            else sum += 2599;
          } else {
            if ((uint32_t)x1 <= 99u) sum += 2125;
            else sum += 1134;
          }
        } else {
          if ((uint32_t)x3 <= 160u) {
            if ((uint32_t)x2 <= 2u) sum += 2347;
            else sum += 2815;
          } else {
            if ((uint32_t)x4 <= 3u) sum += 4388;
            else sum += 3091;
          }
        }
      } else {
        if ((uint32_t)x2 <= 26u) {
          if ((uint32_t)x1 <= 75u) {
            if ((uint32_t)x5 <= 110u) sum += 2733;
            else sum += 2135;
          } else {
            if ((uint32_t)x5 <= 112u) sum += 2339;
            else sum += 0;
          }
        } else {
          if ((uint32_t)x4 <= 72u) {
            if ((uint32_t)x3 <= 137u) sum += 2750;
            else sum += 2943;
          } else {
            if ((uint32_t)x2 <= 66u) sum += 2565;
            else sum += 2726;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 183u) {
      if ((uint32_t)x1 <= 138u) {
        if ((uint32_t)x2 <= 5u) {
          if ((uint32_t)x4 <= 24u) {
            if ((uint32_t)x0 <= 19u) sum += 2443;
            else sum += 1644;
          } else {
            if ((uint32_t)x1 <= 14u) sum += 2330;
            else sum += 871;
          }
        } else {
          if ((uint32_t)x4 <= 26u) {
            if ((uint32_t)x3 <= 123u) sum += 2554;
            else sum += 2800;
          } else {
            if ((uint32_t)x2 <= 35u) sum += 2394;
            else sum += 2543;
          }
        }
      } else {
        if ((uint32_t)x3 <= 143u) {
          if ((uint32_t)x2 <= 82u) {
            if ((uint32_t)x5 <= 64u) sum += 2619;
            else sum += 2167;
          } else {
            if ((uint32_t)x3 <= 79u) sum += 2613;
            else sum += 2821;
          }
        } else {
          if ((uint32_t)x5 <= 66u) {
            if ((uint32_t)x4 <= 63u) sum += 3255;
            else sum += 0;
          } else {
            if ((uint32_t)x2 <= 30u) sum += 1916;
            else sum += 2887;
          }
        }
      }
    } else {
      if ((uint32_t)x1 <= 143u) {
        if ((uint32_t)x2 <= 77u) {
          if ((uint32_t)x2 <= 21u) {
            if ((uint32_t)x0 <= 50u) sum += 2714;
            else sum += 1328;
          } else {
            if ((uint32_t)x4 <= 58u) sum += 3378;
            else sum += 2585;
          }
        } else {
          if ((uint32_t)x1 <= 26u) {
            sum += 2498;
          } else {
            if ((uint32_t)x1 <= 71u) sum += 5110;
            else sum += 3083;
          }
        }
      } else {
        if ((uint32_t)x0 <= 104u) {
          if ((uint32_t)x0 <= 48u) {
            if ((uint32_t)x0 <= 31u) sum += 3847;
            else sum += 2349;
          } else {
            sum += 5242;
          }
        } else {
          sum += 1756;
        }
      }
    }
    if ((uint32_t)x3 <= 185u) {
      if ((uint32_t)x3 <= 19u) {
        if ((uint32_t)x2 <= 178u) {
          if ((uint32_t)x5 <= 13u) {
            if ((uint32_t)x1 <= 23u) sum += 2116;
            else sum += 2245;
          } else {
            if ((uint32_t)x3 <= 5u) sum += 2086;
            else sum += 2173;
          }
        } else {
          if ((uint32_t)x5 <= 0u) {
            if ((uint32_t)x0 <= 72u) sum += 2494;
            else sum += 1864;
          } else {
            if ((uint32_t)x0 <= 100u) sum += 2373;
            else sum += 2272;
          }
        }
      } else {
        if ((uint32_t)x5 <= 1u) {
          if ((uint32_t)x3 <= 61u) {
            if ((uint32_t)x1 <= 127u) sum += 1700;
            else sum += 2257;
          } else {
            if ((uint32_t)x4 <= 138u) sum += 769;
            else sum += 1551;
          }
        } else {
          if ((uint32_t)x4 <= 8u) {
            if ((uint32_t)x2 <= 0u) sum += 2022;
            else sum += 2466;
          } else {
            if ((uint32_t)x2 <= 8u) sum += 1995;
            else sum += 2277;
          }
        }
      }
    } else {
      if ((uint32_t)x2 <= 12u) {
        if ((uint32_t)x4 <= 15u) {
          if ((uint32_t)x0 <= 1u) {
            sum += 692;
          } else {
            if ((uint32_t)x1 <= 85u) sum += 3372;
            else sum += 2253;
          }
        } else {
          if ((uint32_t)x4 <= 35u) {
            if ((uint32_t)x1 <= 5u) sum += 0;
            else sum += 1791;
          } else {
            if ((uint32_t)x0 <= 26u) sum += 4205;
            else sum += 2477;
          }
        }
      } else {
        if ((uint32_t)x0 <= 39u) {
          if ((uint32_t)x1 <= 55u) {
            if ((uint32_t)x0 <= 37u) sum += 3329;
            else sum += 2489;
          } else {
            if ((uint32_t)x4 <= 17u) sum += 3105;
            else sum += 5494;
          }
        } else {
          if ((uint32_t)x1 <= 103u) {
            if ((uint32_t)x2 <= 28u) sum += 2469;
            else sum += 3270;
          } else {
            if ((uint32_t)x1 <= 122u) sum += 1624;
            else sum += 3040;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 61u) {
      if ((uint32_t)x2 <= 173u) {
        if ((uint32_t)x0 <= 87u) {
          if ((uint32_t)x2 <= 142u) {
            if ((uint32_t)x0 <= 43u) sum += 2206;
            else sum += 2076;
          } else {
            if ((uint32_t)x0 <= 50u) sum += 2389;
            else sum += 2247;
          }
        } else {
          if ((uint32_t)x2 <= 156u) {
            if ((uint32_t)x2 <= 145u) sum += 1820;
            else sum += 2009;
          } else {
            if ((uint32_t)x3 <= 44u) sum += 2100;
            else sum += 2242;
          }
        }
      } else {
        if ((uint32_t)x3 <= 39u) {
          if ((uint32_t)x3 <= 9u) {
            if ((uint32_t)x2 <= 178u) sum += 2136;
            else sum += 2240;
          } else {
            if ((uint32_t)x4 <= 140u) sum += 2315;
            else sum += 2005;
          }
        } else {
          if ((uint32_t)x5 <= 4u) {
            if ((uint32_t)x1 <= 95u) sum += 1367;
            else sum += 2736;
          } else {
            if ((uint32_t)x2 <= 181u) sum += 2489;
            else sum += 2814;
          }
        }
      }
    } else {
      if ((uint32_t)x5 <= 7u) {
        if ((uint32_t)x3 <= 119u) {
          if ((uint32_t)x1 <= 108u) {
            if ((uint32_t)x1 <= 97u) sum += 1521;
            else sum += 828;
          } else {
            if ((uint32_t)x4 <= 68u) sum += 2487;
            else sum += 1271;
          }
        } else {
          sum += 0;
        }
      } else {
        if ((uint32_t)x2 <= 154u) {
          if ((uint32_t)x4 <= 21u) {
            if ((uint32_t)x2 <= 2u) sum += 2081;
            else sum += 2429;
          } else {
            if ((uint32_t)x2 <= 12u) sum += 1908;
            else sum += 2248;
          }
        } else {
          if ((uint32_t)x3 <= 93u) {
            if ((uint32_t)x2 <= 165u) sum += 2383;
            else sum += 2644;
          } else {
            if ((uint32_t)x5 <= 24u) sum += 1733;
            else sum += 3098;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 182u) {
      if ((uint32_t)x5 <= 119u) {
        if ((uint32_t)x3 <= 108u) {
          if ((uint32_t)x2 <= 148u) {
            if ((uint32_t)x0 <= 97u) sum += 4023;
            else sum += 3776;
          } else {
            if ((uint32_t)x3 <= 55u) sum += 4045;
            else sum += 4177;
          }
        } else {
          if ((uint32_t)x2 <= 110u) {
            if ((uint32_t)x1 <= 49u) sum += 4173;
            else sum += 4007;
          } else {
            if ((uint32_t)x5 <= 34u) sum += 3544;
            else sum += 4303;
          }
        }
      } else {
        if ((uint32_t)x2 <= 33u) {
          if ((uint32_t)x0 <= 58u) {
            if ((uint32_t)x2 <= 23u) sum += 2996;
            else sum += 3859;
          } else {
            if ((uint32_t)x0 <= 76u) sum += 2144;
            else sum += 3747;
          }
        } else {
          if ((uint32_t)x1 <= 65u) {
            if ((uint32_t)x4 <= 103u) sum += 4181;
            else sum += 3917;
          } else {
            if ((uint32_t)x4 <= 106u) sum += 3786;
            else sum += 3348;
          }
        }
      }
    } else {
      if ((uint32_t)x4 <= 82u) {
        if ((uint32_t)x2 <= 57u) {
          if ((uint32_t)x2 <= 0u) {
            if ((uint32_t)x4 <= 1u) sum += 5195;
            else sum += 3554;
          } else {
            if ((uint32_t)x4 <= 3u) sum += 6793;
            else sum += 4283;
          }
        } else {
          if ((uint32_t)x0 <= 93u) {
            sum += 6810;
          } else {
            if ((uint32_t)x5 <= 111u) sum += 5412;
            else sum += 4517;
          }
        }
      } else {
        if ((uint32_t)x1 <= 17u) {
          if ((uint32_t)x1 <= 1u) {
            if ((uint32_t)x5 <= 113u) sum += 5255;
            else sum += 1549;
          } else {
            if ((uint32_t)x1 <= 12u) sum += 4488;
            else sum += 5778;
          }
        } else {
          if ((uint32_t)x1 <= 113u) {
            if ((uint32_t)x2 <= 61u) sum += 2570;
            else sum += 3857;
          } else {
            sum += 0;
          }
        }
      }
    }
    (void)x;
    return sum;
}

SK_SHARED int32_t muon_xgb_trees1_part3(const int32_t *x)
{
    const int32_t x0 = x[0];
    const int32_t x1 = x[1];
    const int32_t x2 = x[2];
    const int32_t x3 = x[3];
    const int32_t x4 = x[4];
    const int32_t x5 = x[5];
    int32_t sum = 0;
    if ((uint32_t)x1 <= 141u) {
      if ((uint32_t)x2 <= 0u) {
        if ((uint32_t)x5 <= 51u) {
          if ((uint32_t)x1 <= 104u) {
            if ((uint32_t)x5 <= 20u) sum += 807;
            else sum += 2805;
          } else {
            if ((uint32_t)x4 <= 1u) sum += 3169;
            else sum += 1375;
          }
        } else {
          if ((uint32_t)x1 <= 128u) {
            if ((uint32_t)x1 <= 50u) sum += 1511;
            else sum += 0;
          } else {
            if ((uint32_t)x0 <= 5u) sum += 2149;
            else sum += 4094;
          }
        }
      } else {
        if ((uint32_t)x3 <= 181u) {
          if ((uint32_t)x2 <= 57u) {
            if ((uint32_t)x0 <= 52u) sum += 2363;
            else sum += 2077;
          } else {
            if ((uint32_t)x3 <= 127u) sum += 2378;
            else sum += 2487;
          }
        } else {
          if ((uint32_t)x4 <= 6u) {
            if ((uint32_t)x0 <= 24u) sum += 4010;
            else sum += 1072;
          } else {
            if ((uint32_t)x2 <= 76u) sum += 2528;
            else sum += 3644;
          }
        }
      }
    } else {
      if ((uint32_t)x3 <= 141u) {
        if ((uint32_t)x2 <= 82u) {
          if ((uint32_t)x0 <= 64u) {
            if ((uint32_t)x0 <= 21u) sum += 2493;
            else sum += 2226;
          } else {
            if ((uint32_t)x0 <= 80u) sum += 1166;
            else sum += 2764;
          }
        } else {
          if ((uint32_t)x3 <= 79u) {
            if ((uint32_t)x0 <= 23u) sum += 2671;
            else sum += 2416;
          } else {
            if ((uint32_t)x0 <= 42u) sum += 3361;
            else sum += 2600;
          }
        }
      } else {
        if ((uint32_t)x5 <= 27u) {
          if ((uint32_t)x3 <= 144u) {
            if ((uint32_t)x4 <= 1u) sum += 3355;
            else sum += 2026;
          } else {
            if ((uint32_t)x1 <= 142u) sum += 3088;
            else sum += 4363;
          }
        } else {
          if ((uint32_t)x2 <= 83u) {
            if ((uint32_t)x4 <= 63u) sum += 2730;
            else sum += 1094;
          } else {
            if ((uint32_t)x3 <= 154u) sum += 2982;
            else sum += 3740;
          }
        }
      }
    }
    if ((uint32_t)x4 <= 56u) {
      if ((uint32_t)x3 <= 88u) {
        if ((uint32_t)x2 <= 47u) {
          if ((uint32_t)x0 <= 17u) {
            if ((uint32_t)x2 <= 21u) sum += 2054;
            else sum += 2309;
          } else {
            if ((uint32_t)x4 <= 48u) sum += 1944;
            else sum += 1657;
          }
        } else {
          if ((uint32_t)x3 <= 38u) {
            if ((uint32_t)x5 <= 13u) sum += 2374;
            else sum += 2296;
          } else {
            if ((uint32_t)x5 <= 2u) sum += 1877;
            else sum += 2429;
          }
        }
      } else {
        if ((uint32_t)x2 <= 18u) {
          if ((uint32_t)x4 <= 8u) {
            if ((uint32_t)x0 <= 20u) sum += 2513;
            else sum += 3126;
          } else {
            if ((uint32_t)x1 <= 48u) sum += 2427;
            else sum += 2120;
          }
        } else {
          if ((uint32_t)x3 <= 163u) {
            if ((uint32_t)x0 <= 25u) sum += 2617;
            else sum += 2432;
          } else {
            if ((uint32_t)x1 <= 67u) sum += 3120;
            else sum += 2511;
          }
        }
      }
    } else {
      if ((uint32_t)x2 <= 66u) {
        if ((uint32_t)x1 <= 38u) {
          if ((uint32_t)x4 <= 103u) {
            if ((uint32_t)x2 <= 30u) sum += 2117;
            else sum += 2428;
          } else {
            if ((uint32_t)x0 <= 87u) sum += 2197;
            else sum += 878;
          }
        } else {
          if ((uint32_t)x0 <= 40u) {
            if ((uint32_t)x2 <= 24u) sum += 1775;
            else sum += 2275;
          } else {
            if ((uint32_t)x2 <= 27u) sum += 0;
            else sum += 1924;
          }
        }
      } else {
        if ((uint32_t)x3 <= 176u) {
          if ((uint32_t)x0 <= 86u) {
            if ((uint32_t)x3 <= 149u) sum += 2388;
            else sum += 2916;
          } else {
            if ((uint32_t)x2 <= 92u) sum += 2078;
            else sum += 2342;
          }
        } else {
          if ((uint32_t)x1 <= 94u) {
            if ((uint32_t)x4 <= 115u) sum += 3257;
            else sum += 1065;
          } else {
            if ((uint32_t)x1 <= 107u) sum += 691;
            else sum += 2651;
          }
        }
      }
    }
    if ((uint32_t)x4 <= 39u) {
      if ((uint32_t)x2 <= 4u) {
        if ((uint32_t)x4 <= 3u) {
          if ((uint32_t)x2 <= 0u) {
            if ((uint32_t)x1 <= 51u) sum += 4900;
            else sum += 2915;
          } else {
            if ((uint32_t)x3 <= 165u) sum += 3155;
            else sum += 4425;
          }
        } else {
          if ((uint32_t)x1 <= 51u) {
            if ((uint32_t)x4 <= 18u) sum += 3084;
            else sum += 2454;
          } else {
            if ((uint32_t)x5 <= 47u) sum += 2793;
            else sum += 2186;
          }
        }
      } else {
        if ((uint32_t)x3 <= 168u) {
          if ((uint32_t)x3 <= 68u) {
            if ((uint32_t)x2 <= 79u) sum += 2845;
            else sum += 2953;
          } else {
            if ((uint32_t)x2 <= 26u) sum += 2950;
            else sum += 3098;
          }
        } else {
          if ((uint32_t)x4 <= 13u) {
            if ((uint32_t)x2 <= 14u) sum += 3504;
            else sum += 4610;
          } else {
            if ((uint32_t)x1 <= 44u) sum += 3571;
            else sum += 3011;
          }
        }
      }
    } else {
      if ((uint32_t)x2 <= 35u) {
        if ((uint32_t)x1 <= 90u) {
          if ((uint32_t)x5 <= 123u) {
            if ((uint32_t)x2 <= 13u) sum += 2494;
            else sum += 2907;
          } else {
            if ((uint32_t)x1 <= 14u) sum += 2470;
            else sum += 1538;
          }
        } else {
          if ((uint32_t)x0 <= 56u) {
            if ((uint32_t)x0 <= 27u) sum += 2706;
            else sum += 2209;
          } else {
            if ((uint32_t)x1 <= 96u) sum += 0;
            else sum += 1670;
          }
        }
      } else {
        if ((uint32_t)x3 <= 157u) {
          if ((uint32_t)x2 <= 110u) {
            if ((uint32_t)x0 <= 59u) sum += 2937;
            else sum += 2777;
          } else {
            if ((uint32_t)x3 <= 110u) sum += 2941;
            else sum += 3124;
          }
        } else {
          if ((uint32_t)x2 <= 93u) {
            if ((uint32_t)x0 <= 59u) sum += 3646;
            else sum += 2934;
          } else {
            if ((uint32_t)x0 <= 110u) sum += 3911;
            else sum += 3369;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 6u) {
      if ((uint32_t)x2 <= 162u) {
        if ((uint32_t)x0 <= 47u) {
          if ((uint32_t)x2 <= 125u) {
            if ((uint32_t)x0 <= 24u) sum += 1215;
            else sum += 1033;
          } else {
            if ((uint32_t)x0 <= 23u) sum += 1430;
            else sum += 1259;
          }
        } else {
          if ((uint32_t)x5 <= 52u) {
            if ((uint32_t)x3 <= 2u) sum += 1085;
            else sum += 1172;
          } else {
            if ((uint32_t)x2 <= 144u) sum += 788;
            else sum += 1030;
          }
        }
      } else {
        if ((uint32_t)x0 <= 75u) {
          if ((uint32_t)x5 <= 0u) {
            if ((uint32_t)x0 <= 51u) sum += 744;
            else sum += 1433;
          } else {
            if ((uint32_t)x3 <= 0u) sum += 1294;
            else sum += 1434;
          }
        } else {
          if ((uint32_t)x2 <= 178u) {
            if ((uint32_t)x0 <= 91u) sum += 1272;
            else sum += 1135;
          } else {
            if ((uint32_t)x5 <= 0u) sum += 975;
            else sum += 1324;
          }
        }
      }
    } else {
      if ((uint32_t)x5 <= 127u) {
        if ((uint32_t)x1 <= 8u) {
          if ((uint32_t)x0 <= 58u) {
            if ((uint32_t)x3 <= 181u) sum += 1322;
            else sum += 933;
          } else {
            if ((uint32_t)x2 <= 77u) sum += 980;
            else sum += 1248;
          }
        } else {
          if ((uint32_t)x3 <= 164u) {
            if ((uint32_t)x2 <= 80u) sum += 1289;
            else sum += 1361;
          } else {
            if ((uint32_t)x1 <= 61u) sum += 1620;
            else sum += 1312;
          }
        }
      } else {
        if ((uint32_t)x1 <= 19u) {
          if ((uint32_t)x0 <= 125u) {
            if ((uint32_t)x4 <= 102u) sum += 1665;
            else sum += 1070;
          } else {
            if ((uint32_t)x1 <= 7u) sum += 3446;
            else sum += 309;
          }
        } else {
          if ((uint32_t)x0 <= 118u) {
            if ((uint32_t)x2 <= 80u) sum += 581;
            else sum += 1239;
          } else {
            if ((uint32_t)x5 <= 128u) sum += 748;
            else sum += 0;
          }
        }
      }
    }
    if ((uint32_t)x4 <= 127u) {
      if ((uint32_t)x2 <= 57u) {
        if ((uint32_t)x4 <= 26u) {
          if ((uint32_t)x2 <= 1u) {
            if ((uint32_t)x4 <= 2u) sum += 2313;
            else sum += 1440;
          } else {
            if ((uint32_t)x3 <= 170u) sum += 1879;
            else sum += 2178;
          }
        } else {
          if ((uint32_t)x1 <= 67u) {
            if ((uint32_t)x4 <= 84u) sum += 1885;
            else sum += 1654;
          } else {
            if ((uint32_t)x5 <= 99u) sum += 1681;
            else sum += 1276;
          }
        }
      } else {
        if ((uint32_t)x3 <= 127u) {
          if ((uint32_t)x0 <= 27u) {
            if ((uint32_t)x3 <= 59u) sum += 1884;
            else sum += 2116;
          } else {
            if ((uint32_t)x2 <= 124u) sum += 1763;
            else sum += 1866;
          }
        } else {
          if ((uint32_t)x4 <= 64u) {
            if ((uint32_t)x3 <= 167u) sum += 2053;
            else sum += 2467;
          } else {
            if ((uint32_t)x1 <= 65u) sum += 2006;
            else sum += 1702;
          }
        }
      }
    } else {
      if ((uint32_t)x3 <= 133u) {
        if ((uint32_t)x2 <= 136u) {
          if ((uint32_t)x0 <= 38u) {
            if ((uint32_t)x2 <= 97u) sum += 1658;
            else sum += 1908;
          } else {
            if ((uint32_t)x5 <= 17u) sum += 1174;
            else sum += 1647;
          }
        } else {
          if ((uint32_t)x4 <= 139u) {
            if ((uint32_t)x0 <= 79u) sum += 1923;
            else sum += 1816;
          } else {
            if ((uint32_t)x2 <= 168u) sum += 1601;
            else sum += 1790;
          }
        }
      } else {
        if ((uint32_t)x1 <= 4u) {
          if ((uint32_t)x2 <= 92u) {
            sum += 0;
          } else {
            if ((uint32_t)x3 <= 138u) sum += 1706;
            else sum += 2772;
          }
        } else {
          if ((uint32_t)x2 <= 121u) {
            if ((uint32_t)x4 <= 128u) sum += 1475;
            else sum += 365;
          } else {
            if ((uint32_t)x5 <= 117u) sum += 1450;
            else sum += 2335;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 28u) {
      if ((uint32_t)x5 <= 66u) {
        if ((uint32_t)x2 <= 178u) {
          if ((uint32_t)x0 <= 78u) {
            if ((uint32_t)x2 <= 158u) sum += 1348;
            else sum += 1472;
          } else {
            if ((uint32_t)x2 <= 159u) sum += 1163;
            else sum += 1321;
          }
        } else {
          if ((uint32_t)x5 <= 0u) {
            if ((uint32_t)x1 <= 124u) sum += 958;
            else sum += 1504;
          } else {
            if ((uint32_t)x3 <= 6u) sum += 1400;
            else sum += 1502;
          }
        }
      } else {
        if ((uint32_t)x5 <= 83u) {
          if ((uint32_t)x1 <= 67u) {
            if ((uint32_t)x2 <= 103u) sum += 1142;
            else sum += 1279;
          } else {
            if ((uint32_t)x4 <= 134u) sum += 1038;
            else sum += 1394;
          }
        } else {
          if ((uint32_t)x0 <= 112u) {
            if ((uint32_t)x1 <= 13u) sum += 1182;
            else sum += 997;
          } else {
            if ((uint32_t)x4 <= 119u) sum += 1287;
            else sum += 720;
          }
        }
      }
    } else {
      if ((uint32_t)x5 <= 2u) {
        if ((uint32_t)x1 <= 126u) {
          if ((uint32_t)x3 <= 49u) {
            if ((uint32_t)x3 <= 46u) sum += 920;
            else sum += 1623;
          } else {
            if ((uint32_t)x4 <= 133u) sum += 283;
            else sum += 772;
          }
        } else {
          if ((uint32_t)x3 <= 60u) {
            if ((uint32_t)x0 <= 54u) sum += 1566;
            else sum += 1090;
          } else {
            if ((uint32_t)x3 <= 113u) sum += 962;
            else sum += 0;
          }
        }
      } else {
        if ((uint32_t)x2 <= 166u) {
          if ((uint32_t)x0 <= 86u) {
            if ((uint32_t)x2 <= 128u) sum += 1408;
            else sum += 1517;
          } else {
            if ((uint32_t)x2 <= 52u) sum += 658;
            else sum += 1357;
          }
        } else {
          if ((uint32_t)x3 <= 56u) {
            if ((uint32_t)x2 <= 177u) sum += 1454;
            else sum += 1658;
          } else {
            if ((uint32_t)x3 <= 86u) sum += 1706;
            else sum += 2464;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 185u) {
      if ((uint32_t)x1 <= 138u) {
        if ((uint32_t)x2 <= 10u) {
          if ((uint32_t)x5 <= 97u) {
            if ((uint32_t)x4 <= 7u) sum += 2862;
            else sum += 2568;
          } else {
            if ((uint32_t)x1 <= 61u) sum += 2040;
            else sum += 30;
          }
        } else {
          if ((uint32_t)x0 <= 52u) {
            if ((uint32_t)x3 <= 150u) sum += 2744;
            else sum += 2944;
          } else {
            if ((uint32_t)x2 <= 32u) sum += 2064;
            else sum += 2705;
          }
        }
      } else {
        if ((uint32_t)x3 <= 167u) {
          if ((uint32_t)x2 <= 0u) {
            if ((uint32_t)x0 <= 2u) sum += 3454;
            else sum += 1231;
          } else {
            if ((uint32_t)x3 <= 50u) sum += 2736;
            else sum += 2844;
          }
        } else {
          if ((uint32_t)x5 <= 67u) {
            if ((uint32_t)x2 <= 18u) sum += 3474;
            else sum += 4792;
          } else {
            if ((uint32_t)x2 <= 30u) sum += 1973;
            else sum += 3040;
          }
        }
      }
    } else {
      if ((uint32_t)x1 <= 103u) {
        if ((uint32_t)x2 <= 32u) {
          if ((uint32_t)x1 <= 38u) {
            if ((uint32_t)x5 <= 115u) sum += 2794;
            else sum += 1494;
          } else {
            if ((uint32_t)x0 <= 15u) sum += 4317;
            else sum += 3125;
          }
        } else {
          if ((uint32_t)x4 <= 60u) {
            if ((uint32_t)x0 <= 91u) sum += 6138;
            else sum += 3978;
          } else {
            if ((uint32_t)x1 <= 50u) sum += 3557;
            else sum += 1786;
          }
        }
      } else {
        if ((uint32_t)x0 <= 19u) {
          if ((uint32_t)x4 <= 1u) {
            if ((uint32_t)x0 <= 6u) sum += 2437;
            else sum += 4532;
          } else {
            if ((uint32_t)x1 <= 137u) sum += 0;
            else sum += 3253;
          }
        } else {
          if ((uint32_t)x0 <= 39u) {
            if ((uint32_t)x4 <= 17u) sum += 3844;
            else sum += 5418;
          } else {
            if ((uint32_t)x1 <= 118u) sum += 1782;
            else sum += 3114;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 69u) {
      if ((uint32_t)x5 <= 95u) {
        if ((uint32_t)x2 <= 167u) {
          if ((uint32_t)x0 <= 93u) {
            if ((uint32_t)x2 <= 132u) sum += 2537;
            else sum += 2605;
          } else {
            if ((uint32_t)x2 <= 151u) sum += 2256;
            else sum += 2464;
          }
        } else {
          if ((uint32_t)x3 <= 42u) {
            if ((uint32_t)x0 <= 105u) sum += 2640;
            else sum += 2541;
          } else {
            if ((uint32_t)x5 <= 0u) sum += 1528;
            else sum += 2773;
          }
        }
      } else {
        if ((uint32_t)x5 <= 112u) {
          if ((uint32_t)x1 <= 106u) {
            if ((uint32_t)x2 <= 79u) sum += 2204;
            else sum += 2433;
          } else {
            if ((uint32_t)x2 <= 169u) sum += 2044;
            else sum += 2965;
          }
        } else {
          if ((uint32_t)x1 <= 64u) {
            if ((uint32_t)x2 <= 155u) sum += 2079;
            else sum += 2576;
          } else {
            if ((uint32_t)x4 <= 124u) sum += 1949;
            else sum += 1482;
          }
        }
      }
    } else {
      if ((uint32_t)x5 <= 11u) {
        if ((uint32_t)x1 <= 128u) {
          if ((uint32_t)x3 <= 122u) {
            if ((uint32_t)x3 <= 93u) sum += 2115;
            else sum += 1562;
          } else {
            if ((uint32_t)x0 <= 9u) sum += 1869;
            else sum += 0;
          }
        } else {
          if ((uint32_t)x2 <= 127u) {
            if ((uint32_t)x1 <= 143u) sum += 3111;
            else sum += 1833;
          } else {
            if ((uint32_t)x3 <= 74u) sum += 2549;
            else sum += 1487;
          }
        }
      } else {
        if ((uint32_t)x2 <= 140u) {
          if ((uint32_t)x4 <= 14u) {
            if ((uint32_t)x2 <= 0u) sum += 2268;
            else sum += 2775;
          } else {
            if ((uint32_t)x2 <= 10u) sum += 2317;
            else sum += 2594;
          }
        } else {
          if ((uint32_t)x3 <= 102u) {
            if ((uint32_t)x2 <= 160u) sum += 2646;
            else sum += 2968;
          } else {
            if ((uint32_t)x2 <= 150u) sum += 3069;
            else sum += 3449;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 117u) {
      if ((uint32_t)x5 <= 115u) {
        if ((uint32_t)x2 <= 103u) {
          if ((uint32_t)x0 <= 53u) {
            if ((uint32_t)x0 <= 25u) sum += 1674;
            else sum += 1572;
          } else {
            if ((uint32_t)x2 <= 82u) sum += 821;
            else sum += 1369;
          }
        } else {
          if ((uint32_t)x0 <= 68u) {
            if ((uint32_t)x3 <= 64u) sum += 1709;
            else sum += 1888;
          } else {
            if ((uint32_t)x2 <= 147u) sum += 1579;
            else sum += 1686;
          }
        }
      } else {
        if ((uint32_t)x5 <= 126u) {
          if ((uint32_t)x1 <= 73u) {
            if ((uint32_t)x3 <= 115u) sum += 1462;
            else sum += 1834;
          } else {
            if ((uint32_t)x5 <= 121u) sum += 1323;
            else sum += 745;
          }
        } else {
          if ((uint32_t)x3 <= 102u) {
            if ((uint32_t)x3 <= 93u) sum += 1107;
            else sum += 354;
          } else {
            if ((uint32_t)x4 <= 121u) sum += 1540;
            else sum += 965;
          }
        }
      }
    } else {
      if ((uint32_t)x2 <= 93u) {
        if ((uint32_t)x4 <= 48u) {
          if ((uint32_t)x2 <= 13u) {
            if ((uint32_t)x0 <= 35u) sum += 1659;
            else sum += 564;
          } else {
            if ((uint32_t)x4 <= 16u) sum += 2156;
            else sum += 1792;
          }
        } else {
          if ((uint32_t)x1 <= 98u) {
            if ((uint32_t)x2 <= 15u) sum += 906;
            else sum += 1688;
          } else {
            if ((uint32_t)x0 <= 50u) sum += 1653;
            else sum += 1222;
          }
        }
      } else {
        if ((uint32_t)x3 <= 157u) {
          if ((uint32_t)x0 <= 96u) {
            if ((uint32_t)x0 <= 70u) sum += 2267;
            else sum += 1873;
          } else {
            if ((uint32_t)x2 <= 106u) sum += 1323;
            else sum += 1764;
          }
        } else {
          if ((uint32_t)x4 <= 105u) {
            if ((uint32_t)x5 <= 65u) sum += 0;
            else sum += 2394;
          } else {
            if ((uint32_t)x1 <= 70u) sum += 2077;
            else sum += 575;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 185u) {
      if ((uint32_t)x5 <= 119u) {
        if ((uint32_t)x3 <= 89u) {
          if ((uint32_t)x2 <= 164u) {
            if ((uint32_t)x0 <= 97u) sum += 4123;
            else sum += 3991;
          } else {
            if ((uint32_t)x3 <= 45u) sum += 4145;
            else sum += 4298;
          }
        } else {
          if ((uint32_t)x5 <= 11u) {
            if ((uint32_t)x4 <= 1u) sum += 4325;
            else sum += 2832;
          } else {
            if ((uint32_t)x1 <= 88u) sum += 4224;
            else sum += 4125;
          }
        }
      } else {
        if ((uint32_t)x2 <= 27u) {
          if ((uint32_t)x3 <= 174u) {
            if ((uint32_t)x1 <= 6u) sum += 4276;
            else sum += 3425;
          } else {
            if ((uint32_t)x4 <= 80u) sum += 2411;
            else sum += 4168;
          }
        } else {
          if ((uint32_t)x1 <= 65u) {
            if ((uint32_t)x4 <= 75u) sum += 4542;
            else sum += 4087;
          } else {
            if ((uint32_t)x4 <= 117u) sum += 3878;
            else sum += 3350;
          }
        }
      }
    } else {
      if ((uint32_t)x1 <= 103u) {
        if ((uint32_t)x2 <= 77u) {
          if ((uint32_t)x5 <= 35u) {
            if ((uint32_t)x1 <= 67u) sum += 6894;
            else sum += 3789;
          } else {
            if ((uint32_t)x2 <= 6u) sum += 3944;
            else sum += 4730;
          }
        } else {
          sum += 6690;
        }
      } else {
        if ((uint32_t)x0 <= 19u) {
          if ((uint32_t)x4 <= 1u) {
            if ((uint32_t)x0 <= 6u) sum += 3881;
            else sum += 5846;
          } else {
            if ((uint32_t)x1 <= 137u) sum += 1667;
            else sum += 4619;
          }
        } else {
          if ((uint32_t)x0 <= 69u) {
            if ((uint32_t)x0 <= 61u) sum += 4787;
            else sum += 6643;
          } else {
            if ((uint32_t)x0 <= 75u) sum += 0;
            else sum += 4041;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 5u) {
      if ((uint32_t)x5 <= 49u) {
        if ((uint32_t)x2 <= 178u) {
          if ((uint32_t)x0 <= 91u) {
            if ((uint32_t)x2 <= 162u) sum += 2864;
            else sum += 2960;
          } else {
            if ((uint32_t)x5 <= 2u) sum += 2444;
            else sum += 2806;
          }
        } else {
          if ((uint32_t)x5 <= 0u) {
            if ((uint32_t)x4 <= 80u) sum += 2674;
            else sum += 3371;
          } else {
            if ((uint32_t)x2 <= 181u) sum += 2927;
            else sum += 3012;
          }
        }
      } else {
        if ((uint32_t)x1 <= 24u) {
          if ((uint32_t)x3 <= 3u) {
            if ((uint32_t)x0 <= 50u) sum += 2846;
            else sum += 2691;
          } else {
            if ((uint32_t)x5 <= 73u) sum += 2927;
            else sum += 2628;
          }
        } else {
          if ((uint32_t)x0 <= 18u) {
            if ((uint32_t)x1 <= 59u) sum += 2964;
            else sum += 2709;
          } else {
            if ((uint32_t)x4 <= 124u) sum += 2599;
            else sum += 2737;
          }
        }
      }
    } else {
      if ((uint32_t)x2 <= 41u) {
        if ((uint32_t)x0 <= 74u) {
          if ((uint32_t)x4 <= 39u) {
            if ((uint32_t)x4 <= 3u) sum += 3287;
            else sum += 2973;
          } else {
            if ((uint32_t)x1 <= 37u) sum += 2974;
            else sum += 2671;
          }
        } else {
          if ((uint32_t)x0 <= 87u) {
            if ((uint32_t)x5 <= 128u) sum += 2543;
            else sum += 0;
          } else {
            if ((uint32_t)x3 <= 185u) sum += 458;
            else sum += 2831;
          }
        }
      } else {
        if ((uint32_t)x3 <= 139u) {
          if ((uint32_t)x0 <= 44u) {
            if ((uint32_t)x3 <= 120u) sum += 3013;
            else sum += 3251;
          } else {
            if ((uint32_t)x2 <= 123u) sum += 2848;
            else sum += 2982;
          }
        } else {
          if ((uint32_t)x4 <= 62u) {
            if ((uint32_t)x1 <= 4u) sum += 1527;
            else sum += 3255;
          } else {
            if ((uint32_t)x2 <= 98u) sum += 2920;
            else sum += 3217;
          }
        }
      }
    }
    if ((uint32_t)x5 <= 0u) {
      if ((uint32_t)x3 <= 38u) {
        if ((uint32_t)x4 <= 73u) {
          if ((uint32_t)x0 <= 22u) {
            if ((uint32_t)x1 <= 89u) sum += 1739;
            else sum += 1342;
          } else {
            if ((uint32_t)x1 <= 100u) sum += 827;
            else sum += 1278;
          }
        } else {
          if ((uint32_t)x3 <= 1u) {
            if ((uint32_t)x0 <= 66u) sum += 1810;
            else sum += 1089;
          } else {
            if ((uint32_t)x2 <= 183u) sum += 694;
            else sum += 1394;
          }
        }
      } else {
        if ((uint32_t)x2 <= 83u) {
          if ((uint32_t)x0 <= 0u) sum += 1573;
          else sum += 1111;
        } else {
          if ((uint32_t)x1 <= 129u) {
            if ((uint32_t)x4 <= 116u) sum += 9;
            else sum += 679;
          } else {
            if ((uint32_t)x2 <= 154u) sum += 582;
            else sum += 1678;
          }
        }
      }
    } else {
      if ((uint32_t)x3 <= 177u) {
        if ((uint32_t)x2 <= 80u) {
          if ((uint32_t)x0 <= 52u) {
            if ((uint32_t)x3 <= 120u) sum += 1250;
            else sum += 1343;
          } else {
            if ((uint32_t)x2 <= 27u) sum += 0;
            else sum += 1141;
          }
        } else {
          if ((uint32_t)x3 <= 140u) {
            if ((uint32_t)x0 <= 77u) sum += 1347;
            else sum += 1270;
          } else {
            if ((uint32_t)x4 <= 77u) sum += 1699;
            else sum += 1361;
          }
        }
      } else {
        if ((uint32_t)x1 <= 93u) {
          if ((uint32_t)x2 <= 83u) {
            if ((uint32_t)x4 <= 82u) sum += 1560;
            else sum += 1192;
          } else {
            if ((uint32_t)x5 <= 126u) sum += 3115;
            else sum += 438;
          }
        } else {
          if ((uint32_t)x4 <= 35u) {
            if ((uint32_t)x2 <= 40u) sum += 1335;
            else sum += 2345;
          } else {
            if ((uint32_t)x2 <= 51u) sum += 414;
            else sum += 1300;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 32u) {
      if ((uint32_t)x5 <= 70u) {
        if ((uint32_t)x2 <= 176u) {
          if ((uint32_t)x0 <= 56u) {
            if ((uint32_t)x2 <= 135u) sum += 2368;
            else sum += 2484;
          } else {
            if ((uint32_t)x2 <= 148u) sum += 2195;
            else sum += 2358;
          }
        } else {
          if ((uint32_t)x3 <= 17u) {
            if ((uint32_t)x2 <= 181u) sum += 2393;
            else sum += 2484;
          } else {
            if ((uint32_t)x2 <= 182u) sum += 2488;
            else sum += 2651;
          }
        }
      } else {
        if ((uint32_t)x5 <= 83u) {
          if ((uint32_t)x1 <= 49u) {
            if ((uint32_t)x2 <= 118u) sum += 2192;
            else sum += 2337;
          } else {
            if ((uint32_t)x0 <= 107u) sum += 2206;
            else sum += 1928;
          }
        } else {
          if ((uint32_t)x3 <= 31u) {
            if ((uint32_t)x4 <= 118u) sum += 1976;
            else sum += 2134;
          } else {
            sum += 2696;
          }
        }
      }
    } else {
      if ((uint32_t)x2 <= 30u) {
        if ((uint32_t)x5 <= 86u) {
          if ((uint32_t)x0 <= 73u) {
            if ((uint32_t)x4 <= 3u) sum += 2747;
            else sum += 2404;
          } else {
            if ((uint32_t)x5 <= 80u) sum += 0;
            else sum += 2964;
          }
        } else {
          if ((uint32_t)x1 <= 111u) {
            if ((uint32_t)x4 <= 57u) sum += 2354;
            else sum += 2007;
          } else {
            if ((uint32_t)x1 <= 116u) sum += 552;
            else sum += 1765;
          }
        }
      } else {
        if ((uint32_t)x4 <= 65u) {
          if ((uint32_t)x3 <= 171u) {
            if ((uint32_t)x3 <= 80u) sum += 2439;
            else sum += 2516;
          } else {
            if ((uint32_t)x4 <= 23u) sum += 3962;
            else sum += 2728;
          }
        } else {
          if ((uint32_t)x2 <= 84u) {
            if ((uint32_t)x0 <= 94u) sum += 2378;
            else sum += 2089;
          } else {
            if ((uint32_t)x3 <= 169u) sum += 2435;
            else sum += 3078;
          }
        }
      }
    }
    if ((uint32_t)x2 <= 4u) {
      if ((uint32_t)x4 <= 16u) {
        if ((uint32_t)x4 <= 2u) {
          if ((uint32_t)x0 <= 4u) {
            if ((uint32_t)x3 <= 177u) sum += 3696;
            else sum += 2330;
          } else {
            if ((uint32_t)x3 <= 166u) sum += 3016;
            else sum += 4304;
          }
        } else {
          if ((uint32_t)x1 <= 51u) {
            if ((uint32_t)x3 <= 147u) sum += 2344;
            else sum += 3510;
          } else {
            if ((uint32_t)x2 <= 0u) sum += 2541;
            else sum += 3126;
          }
        }
      } else {
        if ((uint32_t)x1 <= 17u) {
          if ((uint32_t)x3 <= 185u) {
            if ((uint32_t)x2 <= 1u) sum += 2385;
            else sum += 3541;
          } else {
            if ((uint32_t)x1 <= 5u) sum += 615;
            else sum += 3000;
          }
        } else {
          if ((uint32_t)x5 <= 92u) {
            if ((uint32_t)x2 <= 2u) sum += 1958;
            else sum += 2780;
          } else {
            if ((uint32_t)x0 <= 3u) sum += 2829;
            else sum += 0;
          }
        }
      }
    } else {
      if ((uint32_t)x3 <= 168u) {
        if ((uint32_t)x0 <= 16u) {
          if ((uint32_t)x3 <= 150u) {
            if ((uint32_t)x2 <= 19u) sum += 3254;
            else sum += 3381;
          } else {
            if ((uint32_t)x4 <= 5u) sum += 4776;
            else sum += 3777;
          }
        } else {
          if ((uint32_t)x2 <= 94u) {
            if ((uint32_t)x0 <= 101u) sum += 3237;
            else sum += 2799;
          } else {
            if ((uint32_t)x3 <= 157u) sum += 3306;
            else sum += 3786;
          }
        }
      } else {
        if ((uint32_t)x4 <= 13u) {
          if ((uint32_t)x2 <= 20u) {
            if ((uint32_t)x4 <= 6u) sum += 4627;
            else sum += 3682;
          } else {
            if ((uint32_t)x0 <= 46u) sum += 6376;
            else sum += 4628;
          }
        } else {
          if ((uint32_t)x1 <= 98u) {
            if ((uint32_t)x2 <= 84u) sum += 3431;
            else sum += 4016;
          } else {
            if ((uint32_t)x2 <= 17u) sum += 2389;
            else sum += 3248;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 59u) {
      if ((uint32_t)x2 <= 171u) {
        if ((uint32_t)x0 <= 84u) {
          if ((uint32_t)x2 <= 147u) {
            if ((uint32_t)x0 <= 30u) sum += 2288;
            else sum += 2192;
          } else {
            if ((uint32_t)x3 <= 21u) sum += 2260;
            else sum += 2386;
          }
        } else {
          if ((uint32_t)x2 <= 152u) {
            if ((uint32_t)x2 <= 137u) sum += 1868;
            else sum += 2078;
          } else {
            if ((uint32_t)x0 <= 104u) sum += 2248;
            else sum += 2149;
          }
        }
      } else {
        if ((uint32_t)x3 <= 37u) {
          if ((uint32_t)x0 <= 100u) {
            if ((uint32_t)x5 <= 0u) sum += 2045;
            else sum += 2361;
          } else {
            if ((uint32_t)x2 <= 179u) sum += 2224;
            else sum += 2349;
          }
        } else {
          if ((uint32_t)x5 <= 12u) {
            if ((uint32_t)x4 <= 135u) sum += 2365;
            else sum += 1704;
          } else {
            if ((uint32_t)x2 <= 180u) sum += 2454;
            else sum += 2699;
          }
        }
      }
    } else {
      if ((uint32_t)x5 <= 10u) {
        if ((uint32_t)x3 <= 118u) {
          if ((uint32_t)x4 <= 68u) {
            if ((uint32_t)x1 <= 79u) sum += 1750;
            else sum += 2397;
          } else {
            if ((uint32_t)x1 <= 141u) sum += 1592;
            else sum += 2318;
          }
        } else {
          if ((uint32_t)x2 <= 4u) {
            if ((uint32_t)x0 <= 3u) sum += 2296;
            else sum += 2890;
          } else {
            if ((uint32_t)x3 <= 130u) sum += 1214;
            else sum += 0;
          }
        }
      } else {
        if ((uint32_t)x2 <= 128u) {
          if ((uint32_t)x1 <= 67u) {
            if ((uint32_t)x4 <= 125u) sum += 2347;
            else sum += 2068;
          } else {
            if ((uint32_t)x5 <= 96u) sum += 2294;
            else sum += 2097;
          }
        } else {
          if ((uint32_t)x0 <= 86u) {
            if ((uint32_t)x3 <= 94u) sum += 2485;
            else sum += 2824;
          } else {
            if ((uint32_t)x3 <= 109u) sum += 2282;
            else sum += 2557;
          }
        }
      }
    }
    if ((uint32_t)x1 <= 141u) {
      if ((uint32_t)x2 <= 9u) {
        if ((uint32_t)x5 <= 97u) {
          if ((uint32_t)x4 <= 7u) {
            if ((uint32_t)x2 <= 0u) sum += 2806;
            else sum += 3267;
          } else {
            if ((uint32_t)x1 <= 87u) sum += 3008;
            else sum += 2631;
          }
        } else {
          if ((uint32_t)x1 <= 47u) {
            if ((uint32_t)x0 <= 23u) sum += 2896;
            else sum += 1507;
          } else {
            if ((uint32_t)x5 <= 98u) sum += 2232;
            else sum += 0;
          }
        }
      } else {
        if ((uint32_t)x3 <= 161u) {
          if ((uint32_t)x0 <= 25u) {
            if ((uint32_t)x3 <= 105u) sum += 3053;
            else sum += 3169;
          } else {
            if ((uint32_t)x2 <= 49u) sum += 2803;
            else sum += 3027;
          }
        } else {
          if ((uint32_t)x4 <= 20u) {
            if ((uint32_t)x1 <= 132u) sum += 3727;
            else sum += 3071;
          } else {
            if ((uint32_t)x1 <= 98u) sum += 3181;
            else sum += 2879;
          }
        }
      }
    } else {
      if ((uint32_t)x3 <= 141u) {
        if ((uint32_t)x2 <= 19u) {
          if ((uint32_t)x4 <= 19u) {
            if ((uint32_t)x3 <= 135u) sum += 2847;
            else sum += 3633;
          } else {
            if ((uint32_t)x1 <= 145u) sum += 1771;
            else sum += 2763;
          }
        } else {
          if ((uint32_t)x0 <= 21u) {
            if ((uint32_t)x3 <= 99u) sum += 3206;
            else sum += 3892;
          } else {
            if ((uint32_t)x2 <= 82u) sum += 2822;
            else sum += 3102;
          }
        }
      } else {
        if ((uint32_t)x5 <= 27u) {
          if ((uint32_t)x3 <= 144u) {
            if ((uint32_t)x4 <= 1u) sum += 3903;
            else sum += 2674;
          } else {
            if ((uint32_t)x1 <= 142u) sum += 3518;
            else sum += 4592;
          }
        } else {
          if ((uint32_t)x2 <= 83u) {
            if ((uint32_t)x4 <= 63u) sum += 3298;
            else sum += 1998;
          } else {
            if ((uint32_t)x3 <= 154u) sum += 3499;
            else sum += 4193;
          }
        }
      }
    }
    if ((uint32_t)x2 <= 21u) {
      if ((uint32_t)x4 <= 28u) {
        if ((uint32_t)x2 <= 1u) {
          if ((uint32_t)x4 <= 17u) {
            if ((uint32_t)x5 <= 15u) sum += 3350;
            else sum += 1974;
          } else {
            if ((uint32_t)x3 <= 177u) sum += 0;
            else sum += 1483;
          }
        } else {
          if ((uint32_t)x3 <= 178u) {
            if ((uint32_t)x3 <= 105u) sum += 1927;
            else sum += 2211;
          } else {
            if ((uint32_t)x0 <= 15u) sum += 3247;
            else sum += 2408;
          }
        }
      } else {
        if ((uint32_t)x1 <= 102u) {
          if ((uint32_t)x5 <= 115u) {
            if ((uint32_t)x2 <= 6u) sum += 1591;
            else sum += 2094;
          } else {
            if ((uint32_t)x1 <= 13u) sum += 1922;
            else sum += 691;
          }
        } else {
          if ((uint32_t)x3 <= 146u) {
            if ((uint32_t)x2 <= 6u) sum += 511;
            else sum += 1920;
          } else {
            if ((uint32_t)x2 <= 19u) sum += 833;
            else sum += 2028;
          }
        }
      }
    } else {
      if ((uint32_t)x3 <= 152u) {
        if ((uint32_t)x0 <= 25u) {
          if ((uint32_t)x3 <= 90u) {
            if ((uint32_t)x2 <= 71u) sum += 2145;
            else sum += 2269;
          } else {
            if ((uint32_t)x2 <= 40u) sum += 2279;
            else sum += 2527;
          }
        } else {
          if ((uint32_t)x2 <= 109u) {
            if ((uint32_t)x0 <= 119u) sum += 2108;
            else sum += 1412;
          } else {
            if ((uint32_t)x3 <= 108u) sum += 2178;
            else sum += 2324;
          }
        }
      } else {
        if ((uint32_t)x0 <= 44u) {
          if ((uint32_t)x3 <= 165u) {
            if ((uint32_t)x2 <= 32u) sum += 2356;
            else sum += 3073;
          } else {
            if ((uint32_t)x1 <= 106u) sum += 3336;
            else sum += 1972;
          }
        } else {
          if ((uint32_t)x2 <= 101u) {
            if ((uint32_t)x4 <= 47u) sum += 2412;
            else sum += 2147;
          } else {
            if ((uint32_t)x5 <= 65u) sum += 1223;
            else sum += 2778;
          }
        }
      }
    }
    if ((uint32_t)x0 <= 113u) {
      if ((uint32_t)x2 <= 57u) {
        if ((uint32_t)x0 <= 86u) {
          if ((uint32_t)x4 <= 42u) {
            if ((uint32_t)x2 <= 6u) sum += 1487;
            else sum += 1645;
          } else {
            if ((uint32_t)x1 <= 88u) sum += 1560;
            else sum += 1346;
          }
        } else {
          if ((uint32_t)x0 <= 88u) {
            if ((uint32_t)x3 <= 185u) sum += 183;
            else sum += 2505;
          } else {
            if ((uint32_t)x3 <= 179u) sum += 752;
            else sum += 1404;
          }
        }
      } else {
        if ((uint32_t)x3 <= 130u) {
          if ((uint32_t)x0 <= 44u) {
            if ((uint32_t)x3 <= 88u) sum += 1621;
            else sum += 1825;
          } else {
            if ((uint32_t)x2 <= 109u) sum += 1442;
            else sum += 1599;
          }
        } else {
          if ((uint32_t)x0 <= 57u) {
            if ((uint32_t)x5 <= 18u) sum += 377;
            else sum += 2173;
          } else {
            if ((uint32_t)x2 <= 112u) sum += 1677;
            else sum += 2145;
          }
        }
      }
    } else {
      if ((uint32_t)x3 <= 184u) {
        if ((uint32_t)x2 <= 76u) {
          if ((uint32_t)x1 <= 80u) {
            if ((uint32_t)x0 <= 116u) sum += 1025;
            else sum += 1753;
          } else {
            if ((uint32_t)x0 <= 126u) sum += 0;
            else sum += 2658;
          }
        } else {
          if ((uint32_t)x3 <= 169u) {
            if ((uint32_t)x2 <= 100u) sum += 1098;
            else sum += 1548;
          } else {
            if ((uint32_t)x5 <= 76u) sum += 55;
            else sum += 1964;
          }
        }
      } else {
        if ((uint32_t)x4 <= 53u) {
          if ((uint32_t)x0 <= 122u) {
            if ((uint32_t)x5 <= 110u) sum += 3598;
            else sum += 1963;
          } else {
            if ((uint32_t)x0 <= 124u) sum += 2027;
            else sum += 1617;
          }
        } else {
          if ((uint32_t)x2 <= 83u) {
            if ((uint32_t)x1 <= 17u) sum += 2407;
            else sum += 1468;
          } else {
            if ((uint32_t)x4 <= 81u) sum += 3814;
            else sum += 1987;
          }
        }
      }
    }
    if ((uint32_t)x3 <= 46u) {
      if ((uint32_t)x2 <= 173u) {
        if ((uint32_t)x0 <= 67u) {
          if ((uint32_t)x2 <= 116u) {
            if ((uint32_t)x0 <= 21u) sum += 1908;
            else sum += 1756;
          } else {
            if ((uint32_t)x0 <= 28u) sum += 2072;
            else sum += 1931;
          }
        } else {
          if ((uint32_t)x2 <= 157u) {
            if ((uint32_t)x2 <= 139u) sum += 1644;
            else sum += 1793;
          } else {
            if ((uint32_t)x0 <= 89u) sum += 1948;
            else sum += 1841;
          }
        }
      } else {
        if ((uint32_t)x3 <= 23u) {
          if ((uint32_t)x5 <= 0u) {
            if ((uint32_t)x1 <= 87u) sum += 1365;
            else sum += 1976;
          } else {
            if ((uint32_t)x2 <= 181u) sum += 1927;
            else sum += 2001;
          }
        } else {
          if ((uint32_t)x5 <= 2u) {
            if ((uint32_t)x1 <= 126u) sum += 1542;
            else sum += 2117;
          } else {
            if ((uint32_t)x0 <= 108u) sum += 2122;
            else sum += 1979;
          }
        }
      }
    } else {
      if ((uint32_t)x5 <= 7u) {
        if ((uint32_t)x1 <= 129u) {
          if ((uint32_t)x3 <= 119u) {
            if ((uint32_t)x4 <= 109u) sum += 1569;
            else sum += 1168;
          } else {
            if ((uint32_t)x1 <= 68u) sum += 1013;
            else sum += 0;
          }
        } else {
          if ((uint32_t)x3 <= 81u) {
            if ((uint32_t)x2 <= 32u) sum += 2609;
            else sum += 2027;
          } else {
            if ((uint32_t)x1 <= 139u) sum += 720;
            else sum += 1813;
          }
        }
      } else {
        if ((uint32_t)x2 <= 154u) {
          if ((uint32_t)x0 <= 98u) {
            if ((uint32_t)x2 <= 44u) sum += 1899;
            else sum += 1984;
          } else {
            if ((uint32_t)x4 <= 98u) sum += 1929;
            else sum += 1782;
          }
        } else {
          if ((uint32_t)x3 <= 71u) {
            if ((uint32_t)x0 <= 109u) sum += 2096;
            else sum += 1931;
          } else {
            if ((uint32_t)x3 <= 103u) sum += 2200;
            else sum += 2823;
          }
        }
      }
    }
    (void)x;
    return sum;
}

SK_SHARED int32_t muon_xgb_trees1_part4(const int32_t *x)
{
    const int32_t x0 = x[0];
    const int32_t x1 = x[1];
    const int32_t x2 = x[2];
    const int32_t x3 = x[3];
    const int32_t x4 = x[4];
    const int32_t x5 = x[5];
    int32_t sum = 0;
    if ((uint32_t)x3 <= 185u) {
      if ((uint32_t)x5 <= 127u) {
        if ((uint32_t)x3 <= 19u) {
          if ((uint32_t)x2 <= 172u) {
            if ((uint32_t)x0 <= 75u) sum += 2592;
            else sum += 2515;
          } else {
            if ((uint32_t)x0 <= 105u) sum += 2675;
            else sum += 2610;
          }
        } else {
          if ((uint32_t)x2 <= 30u) {
            if ((uint32_t)x0 <= 49u) sum += 2615;
            else sum += 2186;
          } else {
            if ((uint32_t)x3 <= 153u) sum += 2653;
            else sum += 2763;
          }
        }
      } else {
        if ((uint32_t)x1 <= 19u) {
          if ((uint32_t)x4 <= 96u) {
            if ((uint32_t)x1 <= 2u) sum += 1957;
            else sum += 3377;
          } else {
            if ((uint32_t)x2 <= 74u) sum += 2177;
            else sum += 2678;
          }
        } else {
          if ((uint32_t)x0 <= 118u) {
            if ((uint32_t)x2 <= 80u) sum += 2021;
            else sum += 2574;
          } else {
            if ((uint32_t)x5 <= 128u) sum += 2145;
            else sum += 1427;
          }
        }
      }
    } else {
      if ((uint32_t)x1 <= 103u) {
        if ((uint32_t)x5 <= 35u) {
          if ((uint32_t)x1 <= 67u) {
            if ((uint32_t)x0 <= 9u) sum += 5746;
            else sum += 2721;
          } else {
            if ((uint32_t)x0 <= 4u) sum += 2073;
            else sum += 2702;
          }
        } else {
          if ((uint32_t)x2 <= 6u) {
            if ((uint32_t)x0 <= 20u) sum += 3190;
            else sum += 1180;
          } else {
            if ((uint32_t)x5 <= 103u) sum += 3654;
            else sum += 2980;
          }
        }
      } else {
        if ((uint32_t)x0 <= 18u) {
          if ((uint32_t)x4 <= 1u) {
            if ((uint32_t)x0 <= 6u) sum += 2343;
            else sum += 4163;
          } else {
            if ((uint32_t)x4 <= 5u) sum += 0;
            else sum += 2655;
          }
        } else {
          if ((uint32_t)x0 <= 69u) {
            if ((uint32_t)x0 <= 61u) sum += 3165;
            else sum += 4946;
          } else {
            if ((uint32_t)x0 <= 100u) sum += 1336;
            else sum += 3050;
          }
        }
      }
    }
    if ((uint32_t)x0 <= 52u) {
      if ((uint32_t)x2 <= 17u) {
        if ((uint32_t)x5 <= 101u) {
          if ((uint32_t)x0 <= 41u) {
            if ((uint32_t)x4 <= 3u) sum += 3763;
            else sum += 3412;
          } else {
            if ((uint32_t)x4 <= 20u) sum += 3599;
            else sum += 1872;
          }
        } else {
          if ((uint32_t)x1 <= 59u) {
            if ((uint32_t)x2 <= 14u) sum += 2862;
            else sum += 3469;
          } else {
            if ((uint32_t)x2 <= 12u) sum += 1195;
            else sum += 2888;
          }
        }
      } else {
        if ((uint32_t)x3 <= 162u) {
          if ((uint32_t)x2 <= 101u) {
            if ((uint32_t)x3 <= 101u) sum += 3415;
            else sum += 3532;
          } else {
            if ((uint32_t)x3 <= 65u) sum += 3497;
            else sum += 3734;
          }
        } else {
          if ((uint32_t)x2 <= 26u) {
            if ((uint32_t)x4 <= 58u) sum += 3773;
            else sum += 2640;
          } else {
            if ((uint32_t)x0 <= 40u) sum += 5148;
            else sum += 3983;
          }
        }
      }
    } else {
      if ((uint32_t)x2 <= 27u) {
        if ((uint32_t)x3 <= 175u) {
          if ((uint32_t)x0 <= 58u) {
            if ((uint32_t)x2 <= 22u) sum += 0;
            else sum += 1712;
          } else {
            if ((uint32_t)x3 <= 172u) sum += 2288;
            else sum += 3540;
          }
        } else {
          if ((uint32_t)x5 <= 58u) {
            if ((uint32_t)x0 <= 70u) sum += 5467;
            else sum += 2667;
          } else {
            if ((uint32_t)x2 <= 16u) sum += 857;
            else sum += 3130;
          }
        }
      } else {
        if ((uint32_t)x3 <= 176u) {
          if ((uint32_t)x2 <= 71u) {
            if ((uint32_t)x0 <= 90u) sum += 3319;
            else sum += 2859;
          } else {
            if ((uint32_t)x3 <= 142u) sum += 3435;
            else sum += 3577;
          }
        } else {
          if ((uint32_t)x4 <= 21u) {
            if ((uint32_t)x2 <= 37u) sum += 5555;
            else sum += 4369;
          } else {
            if ((uint32_t)x0 <= 63u) sum += 4361;
            else sum += 3553;
          }
        }
      }
    }
    if ((uint32_t)x4 <= 136u) {
      if ((uint32_t)x2 <= 65u) {
        if ((uint32_t)x0 <= 86u) {
          if ((uint32_t)x3 <= 172u) {
            if ((uint32_t)x0 <= 45u) sum += 2309;
            else sum += 2127;
          } else {
            if ((uint32_t)x2 <= 43u) sum += 2358;
            else sum += 3078;
          }
        } else {
          if ((uint32_t)x4 <= 104u) {
            if ((uint32_t)x3 <= 174u) sum += 1463;
            else sum += 2186;
          } else {
            if ((uint32_t)x5 <= 124u) sum += 0;
            else sum += 1334;
          }
        }
      } else {
        if ((uint32_t)x3 <= 167u) {
          if ((uint32_t)x0 <= 98u) {
            if ((uint32_t)x3 <= 81u) sum += 2322;
            else sum += 2410;
          } else {
            if ((uint32_t)x2 <= 92u) sum += 1786;
            else sum += 2297;
          }
        } else {
          if ((uint32_t)x0 <= 112u) {
            if ((uint32_t)x4 <= 66u) sum += 3362;
            else sum += 2575;
          } else {
            if ((uint32_t)x1 <= 80u) sum += 2576;
            else sum += 2060;
          }
        }
      }
    } else {
      if ((uint32_t)x3 <= 87u) {
        if ((uint32_t)x5 <= 8u) {
          if ((uint32_t)x3 <= 37u) {
            if ((uint32_t)x5 <= 0u) sum += 1817;
            else sum += 2259;
          } else {
            if ((uint32_t)x5 <= 1u) sum += 1905;
            else sum += 1446;
          }
        } else {
          if ((uint32_t)x2 <= 154u) {
            if ((uint32_t)x0 <= 55u) sum += 2314;
            else sum += 2127;
          } else {
            if ((uint32_t)x0 <= 115u) sum += 2330;
            else sum += 2210;
          }
        }
      } else {
        if ((uint32_t)x5 <= 100u) {
          if ((uint32_t)x3 <= 108u) {
            if ((uint32_t)x0 <= 123u) sum += 1824;
            else sum += 940;
          } else {
            if ((uint32_t)x5 <= 88u) sum += 610;
            else sum += 2048;
          }
        } else {
          if ((uint32_t)x4 <= 137u) {
            if ((uint32_t)x2 <= 105u) sum += 3150;
            else sum += 1514;
          } else {
            if ((uint32_t)x5 <= 106u) sum += 3422;
            else sum += 2297;
          }
        }
      }
    }
    (void)x;
    return sum;
}

/* ---- output: 1 value ---- */

static const sk_output_op muon_xgb_output = {
    /* n_out */ 1,
    /* one */ 0,
    /* exp2_shift */ 0,
    /* shift */ {0, 1, 0, 12},
    /* offset */ {0, 1, 0, 0},
    /* exp2 */ {0, 0, 0, 0},
};

/* ---- The model ---- */

static const int8_t muon_xgb_input_shifts[] = MUON_XGB_INPUT_SHIFTS;
static const int8_t muon_xgb_output_shifts[] = MUON_XGB_OUTPUT_SHIFTS;

/* Sets one slot's integer from floats or from fixed point, or returns 0 to reject the row. */
SK_INLINE int muon_xgb_read(const void *x, int fixed, uint32_t slot, int32_t *value)
{
    const sk_input_op *op = &muon_xgb_input;
    const unsigned used = SK_USES(SK_RANK);
    const uint32_t column = slot;
    if (!fixed) return sk_encode(op, slot, used, sk_load((const float *)x + column), value);
    return sk_encode_fixed(op, slot, used, ((const int32_t *)x)[column], muon_xgb_input_shifts[column], 0, value);
}

SK_INLINE int muon_xgb_write(int status, const int32_t *values, int fixed, void *y)
{
    const sk_output_op *op = &muon_xgb_output;
    if (!fixed) return sk_output(op, status, values, 1, (float *)y);
    return sk_output_fixed(op, status, values, 1, muon_xgb_output_shifts, (int32_t *)y);
}

SK_INLINE int muon_xgb_run(const void *x, int fixed, void *y, int32_t *score)
{
    int32_t input[6];
    int32_t trees1[1];
    int32_t value;
    int status;

    /* log10_energy (log10 EeV) */
    if (!muon_xgb_read(x, fixed, 0, &value)) { status = 1; goto rejected; }
    input[0] = value;
    /* zenith (degrees) */
    if (!muon_xgb_read(x, fixed, 1, &value)) { status = 2; goto rejected; }
    input[1] = value;
    /* distance (m) */
    if (!muon_xgb_read(x, fixed, 2, &value)) { status = 3; goto rejected; }
    input[2] = value;
    /* total_signal (VEM) */
    if (!muon_xgb_read(x, fixed, 3, &value)) { status = 4; goto rejected; }
    input[3] = value;
    /* risetime (ns) */
    if (!muon_xgb_read(x, fixed, 4, &value)) { status = 5; goto rejected; }
    input[4] = value;
    /* area_over_peak (bins) */
    if (!muon_xgb_read(x, fixed, 5, &value)) { status = 6; goto rejected; }
    input[5] = value;
    SK_PROBE(input, 6);

    sk_trees_start(&muon_xgb_trees1, trees1);
    trees1[0] += muon_xgb_trees1_part0(input);
    trees1[0] += muon_xgb_trees1_part1(input);
    trees1[0] += muon_xgb_trees1_part2(input);
    trees1[0] += muon_xgb_trees1_part3(input);
    trees1[0] += muon_xgb_trees1_part4(input);
    SK_PROBE(trees1, 1);

    status = muon_xgb_write(0, trees1, fixed, y);
    if (score) *score = 0;
    return status;

rejected:
    if (score) *score = 0;
    return muon_xgb_write(status, 0, fixed, y);
}

int muon_xgb_predict(const float *x, float *y) { return muon_xgb_run(x, 0, y, 0); }

int muon_xgb_predict_fixed(const int32_t *x, int32_t *y) { return muon_xgb_run(x, 1, y, 0); }

int muon_xgb_self_test(void)
{
    /* Inputs and outputs as float bits, and the status. */
    static const struct {
        uint32_t x[MUON_XGB_N_INPUTS], y[MUON_XGB_N_OUTPUTS];
        int status;
    } golden[10] = {
        { {0x3F9BAA54, 0x42255037, 0x44BBB8E4, 0x40FB6000, 0x440E3000, 0x41C04000},
          {0x405E0000}, 0 },
        { {0x3FA9957F, 0x41FDB135, 0x44AE5640, 0x41DE3800, 0x43C0F800, 0x41CC1000},
          {0x4177F100}, 0 },
        { {0x3FC94406, 0x420C2DF8, 0x44BD18E1, 0x4231A400, 0x44172C00, 0x41CDB800},
          {0x41BEBB80}, 0 },
        { {0x3FD8FE38, 0x42114A27, 0x4524E1CE, 0x40E9C000, 0x437B9000, 0x412A3000},
          {0x40AB2600}, 0 },
        { {0x3FE7A2F2, 0x4204C7EB, 0x450C0906, 0x40DA4000, 0x43DF7000, 0x4119E000},
          {0x4087DC00}, 0 },
        { {0x3F8BCD8C, 0x42AA490C, 0x44456E06, 0x42E46404, 0x467CE89E, 0x42B0C268},
          {0x41F0AE80}, 0 },
        { {0x401E6E47, 0xC2171E47, 0xC52C5ED0, 0x41FC25DC, 0x46846BD6, 0xC2081B69},
          {0x3F601000}, 0 },
        { {0x7FC00000, 0x422BA44C, 0x44FFBC49, 0x40C58000, 0x43859800, 0x40F78000},
          {0x40678C00}, 0 },
        { {0x7F800000, 0x421BDD7D, 0x44BDF18E, 0x4186B800, 0x43FEB000, 0x41ACD000},
          {0x7FC00000}, 1 },
        { {0xFF800000, 0x41CFA722, 0x44DD480F, 0x40BFA000, 0x4425A000, 0x4124C000},
          {0x7FC00000}, 1 },
    };
    int failures = 0;
    for (unsigned row = 0; row < sizeof golden / sizeof *golden; row++) {
        float x[MUON_XGB_N_INPUTS], y[MUON_XGB_N_OUTPUTS];
        int same;
        for (int i = 0; i < MUON_XGB_N_INPUTS; i++) {
            sk_store(x + i, golden[row].x[i]);
            SK_FLUSH();
        }
        same = muon_xgb_predict(x, y) == golden[row].status;
        for (int i = 0; i < MUON_XGB_N_OUTPUTS; i++) same &= sk_load(y + i) == golden[row].y[i];
        failures += !same;
    }
    return failures;
}
