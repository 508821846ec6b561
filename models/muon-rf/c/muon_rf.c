/* muon_rf: RandomForestRegressor(12 trees, 5,868 nodes)
 * Written by stationkit, optimised for speed. muon_rf.h describes inputs and outputs. */
#include "muon_rf.h"

#include "sk_convert.h"
#include "sk_layers.h"
#include "sk_paired.h"

#if SK_RUNTIME_VERSION != 2
#error "muon_rf.c was written for other sk_*.h files: use those of its own bundle"
#endif
#ifdef SK_OPTIMIZE_SIZE
#error "compile muon_rf.c apart from models that are optimised for size"
#endif

/* A test bench defines this, to see the integers after each step. */
#ifndef SK_PROBE
#define SK_PROBE(values, count) ((void)0)
#endif

/* ---- input: 6 values ---- */

/* The column that each slot reads */
static const int8_t muon_rf_input_column[6] = {
    0, 1, 2, 3, 4, 5,
};
static const sk_input_op muon_rf_input = {
    /* log2_shift */ 0,
    /* column */ {muon_rf_input_column, 6, SK_INT8, 0},
    /* encoding */ {0, 6, 0, 2},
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
    /* first_cut */ {0, 6, 0, 0},
    /* n_cuts */ {0, 6, 0, 0},
    /* cuts */ {0, 0, 0, 0},
    /* log2 */ {0, 0, 0, 0},
};

/* ---- trees1: 1 value ---- */

static const sk_trees_op muon_rf_trees1 = {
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
    /* bias */ {0, 1, 0, 1203},
};

SK_SHARED int32_t muon_rf_trees1_part0(const int32_t *x)
{
    const int32_t x0 = x[0];
    const int32_t x1 = x[1];
    const int32_t x2 = x[2];
    const int32_t x3 = x[3];
    const int32_t x4 = x[4];
    const int32_t x5 = x[5];
    int32_t sum = 0;
    if (x3 <= 0x420d0e00) {
      if (x3 <= 0x417de800) {
        if (x3 <= 0x411bc800) {
          if (x3 <= 0x40e27000) {
            if (x5 <= 0x414db800) {
              if (x3 <= 0x40bcb000) {
                if (x1 <= 0x42096a25) {
                  if ((uint32_t)x2 <= 0x4504b6e1u) sum += 117;
                  else sum += 157;
                } else {
                  if (x2 <= 0x4517a88a) sum += 170;
                  else sum += 210;
                }
              } else {
                if (x1 <= 0x421327d6) {
                  if ((uint32_t)x5 <= 0x40aa6000u) sum += 0;
                  else sum += 207;
                } else {
                  if ((uint32_t)x2 <= 0x4508010fu) sum += 225;
                  else sum += 277;
                }
              }
            } else {
              if (x3 <= 0x40c5d000) {
                if (x5 <= 0x4186d400) {
                  if ((uint32_t)x3 <= 0x40af0000u) sum += 80;
                  else sum += 127;
                } else {
                  if (x2 <= 0x4529a3d1) sum += 28;
                  else sum += 130;
                }
              } else {
                if (x2 <= 0x45237508) {
                  if (x5 <= 0x41837400) sum += 167;
                  else sum += 92;
                } else {
                  if ((uint32_t)x1 <= 0x418415d8u) sum += 179;
                  else sum += 250;
                }
              }
            }
          } else {
            if ((uint32_t)x1 <= 0x41ec82a6u) {
              if (x5 <= 0x4197fc00) {
                if (x3 <= 0x4108c800) {
                  if ((uint32_t)x2 <= 0x44bc9b6eu) sum += 162;
                  else sum += 241;
                } else {
                  if (x2 <= 0x45159541) sum += 269;
                  else sum += 363;
                }
              } else {
                if ((uint32_t)x3 <= 0x40ecd000u) {
                  sum += 42;
                } else {
                  if (x2 <= 0x45076e7e) sum += 156;
                  else sum += 221;
                }
              }
            } else {
              if ((uint32_t)x3 <= 0x4102f800u) {
                if (x5 <= 0x41945000) {
                  if (x2 <= 0x451ddce4) sum += 276;
                  else sum += 335;
                } else {
                  if (x0 <= 0x3fd777d6) sum += 87;
                  else sum += 200;
                }
              } else {
                if (x5 <= 0x418ea400) {
                  if (x2 <= 0x451977c1) sum += 344;
                  else sum += 407;
                } else {
                  if (x2 <= 0x450cea34) sum += 218;
                  else sum += 332;
                }
              }
            }
          }
        } else {
          if (x3 <= 0x414bf800) {
            if ((uint32_t)x1 <= 0x41efd994u) {
              if (x3 <= 0x4133b000) {
                if (x5 <= 0x41b75c00) {
                  if ((uint32_t)x2 <= 0x44db2e52u) sum += 289;
                  else sum += 354;
                } else {
                  if (x2 <= 0x44ff7f61) sum += 152;
                  else sum += 281;
                }
              } else {
                if (x2 <= 0x4509cd31) {
                  if (x4 <= 0x4489e400) sum += 381;
                  else sum += 251;
                } else {
                  if (x4 <= 0x447ee200) sum += 483;
                  else sum += 382;
                }
              }
            } else {
              if (x3 <= 0x41320800) {
                if (x5 <= 0x4190c800) {
                  if (x2 <= 0x44ff0584) sum += 414;
                  else sum += 479;
                } else {
                  if ((uint32_t)x2 <= 0x44d653b9u) sum += 244;
                  else sum += 358;
                }
              } else {
                if (x2 <= 0x45087678) {
                  if (x5 <= 0x41842c00) sum += 500;
                  else sum += 430;
                } else {
                  if (x1 <= 0x421b92fd) sum += 515;
                  else sum += 605;
                }
              }
            }
          } else {
            if ((uint32_t)x1 <= 0x41eba35du) {
              if ((uint32_t)x2 <= 0x44be1c4du) {
                if (x5 <= 0x41a53800) {
                  if ((uint32_t)x4 <= 0x43992000u) sum += 520;
                  else sum += 415;
                } else {
                  if ((uint32_t)x2 <= 0x449fa55eu) sum += 230;
                  else sum += 355;
                }
              } else {
                if (x4 <= 0x4447ce00) {
                  if (x2 <= 0x44f76092) sum += 494;
                  else sum += 563;
                } else {
                  if (x2 <= 0x45032559) sum += 398;
                  else sum += 489;
                }
              }
            } else {
              if (x2 <= 0x450edaa4) {
                if (x3 <= 0x41652800) {
                  if (x5 <= 0x41aa4800) sum += 571;
                  else sum += 447;
                } else {
                  if (x5 <= 0x41a82800) sum += 661;
                  else sum += 548;
                }
              } else {
                if (x4 <= 0x44463e00) {
                  if ((uint32_t)x1 <= 0x421d15feu) sum += 708;
                  else sum += 795;
                } else {
                  if (x3 <= 0x41631000) sum += 575;
                  else sum += 734;
                }
              }
            }
          }
        }
      } else {
        if (x3 <= 0x41c62c00) {
          if (x1 <= 0x4201bbd7) {
            if (x3 <= 0x419ec400) {
              if (x2 <= 0x450351df) {
                if (x5 <= 0x41da2c00) {
                  if ((uint32_t)x2 <= 0x44aad931u) sum += 557;
                  else sum += 650;
                } else {
                  if ((uint32_t)x2 <= 0x44bd9729u) sum += 375;
                  else sum += 523;
                }
              } else {
                if (x3 <= 0x4195a800) {
                  if (x4 <= 0x44814c00) sum += 760;
                  else sum += 598;
                } else {
                  sum += 879;
                }
              }
            } else {
              if ((uint32_t)x1 <= 0x41891a57u) {
                if (x2 <= 0x45001089) {
                  if (x4 <= 0x44250a00) sum += 736;
                  else sum += 639;
                } else {
                  sum += 898;
                }
              } else {
                if (x2 <= 0x44f80131) {
                  if (x5 <= 0x41d38400) sum += 830;
                  else sum += 699;
                } else {
                  if (x4 <= 0x447ac800) sum += 1016;
                  else sum += 810;
                }
              }
            }
          } else {
            if (x3 <= 0x41a86400) {
              if (x3 <= 0x41921400) {
                if ((uint32_t)x2 <= 0x44bdd789u) {
                  if (x4 <= 0x439efc00) sum += 746;
                  else sum += 619;
                } else {
                  if ((uint32_t)x4 <= 0x43c79c00u) sum += 878;
                  else sum += 767;
                }
              } else {
                if ((uint32_t)x2 <= 0x449b1bcdu) {
                  if ((uint32_t)x5 <= 0x41401800u) sum += 935;
                  else sum += 718;
                } else {
                  if (x1 <= 0x4220d9d5) sum += 850;
                  else sum += 963;
                }
              }
            } else {
              if (x2 <= 0x44f14f41) {
                if ((uint32_t)x1 <= 0x4219fc30u) {
                  if (x5 <= 0x41d7b400) sum += 951;
                  else sum += 750;
                } else {
                  if (x5 <= 0x41b6a000) sum += 1083;
                  else sum += 946;
                }
              } else {
                if (x4 <= 0x44205a00) {
                  if ((uint32_t)x3 <= 0x41b25000u) sum += 1126;
                  else sum += 1277;
                } else {
                  if ((uint32_t)x2 <= 0x44fb98a0u) sum += 973;
                  else sum += 1100;
                }
              }
            }
          }
        } else {
          if (x1 <= 0x420542f2) {
            if ((uint32_t)x3 <= 0x41e2dc00u) {
              if ((uint32_t)x2 <= 0x44b0a9ebu) {
                if (x4 <= 0x43c0f800) {
                  if ((uint32_t)x2 <= 0x446a4a7fu) sum += 807;
                  else sum += 984;
                } else {
                  if ((uint32_t)x2 <= 0x449c1ad7u) sum += 699;
                  else sum += 861;
                }
              } else {
                if (x4 <= 0x442c7600) {
                  if ((uint32_t)x1 <= 0x41b70981u) sum += 995;
                  else sum += 1139;
                } else {
                  if (x2 <= 0x44e6595c) sum += 839;
                  else sum += 1031;
                }
              }
            } else {
              if (x2 <= 0x44bd5ee7) {
                if ((uint32_t)x2 <= 0x446f7c88u) {
                  if (x4 <= 0x43960000) sum += 1026;
                  else sum += 810;
                } else {
                  if ((uint32_t)x4 <= 0x43d73c00u) sum += 1206;
                  else sum += 1048;
                }
              } else {
                if ((uint32_t)x4 <= 0x44163200u) {
                  if (x1 <= 0x41ead83d) sum += 1322;
                  else sum += 1453;
                } else {
                  if (x4 <= 0x4467d600) sum += 1204;
                  else sum += 980;
                }
              }
            }
          } else {
            if (x3 <= 0x41f41400) {
              if ((uint32_t)x3 <= 0x41d9e000u) {
                if ((uint32_t)x2 <= 0x446da5c2u) {
                  if (x3 <= 0x41d16c00) sum += 886;
                  else sum += 1081;
                } else {
                  if ((uint32_t)x1 <= 0x421b392du) sum += 1120;
                  else sum += 1265;
                }
              } else {
                if (x2 <= 0x44d1621f) {
                  if (x5 <= 0x419b0c00) sum += 1350;
                  else sum += 1197;
                } else {
                  if (x5 <= 0x41b84c00) sum += 1521;
                  else sum += 1291;
                }
              }
            } else {
              if ((uint32_t)x2 <= 0x44a38e77u) {
                if ((uint32_t)x4 <= 0x436cb800u) {
                  if (x2 <= 0x446cb818) sum += 1447;
                  else sum += 1702;
                } else {
                  if ((uint32_t)x2 <= 0x44814d4du) sum += 1185;
                  else sum += 1373;
                }
              } else {
                if (x4 <= 0x44069200) {
                  if (x3 <= 0x42048200) sum += 1572;
                  else sum += 1680;
                } else {
                  if ((uint32_t)x3 <= 0x4200ae00u) sum += 1262;
                  else sum += 1451;
                }
              }
            }
          }
        }
      }
    } else {
      if (x3 <= 0x42780e00) {
        if (x3 <= 0x423ab200) {
          if (x1 <= 0x4203ad28) {
            if ((uint32_t)x1 <= 0x41b0dd23u) {
              if ((uint32_t)x2 <= 0x44698297u) {
                if (x3 <= 0x422f0200) {
                  if (x3 <= 0x421fa000) sum += 969;
                  else sum += 1127;
                } else {
                  sum += 1305;
                }
              } else {
                if (x3 <= 0x4222b600) {
                  if (x2 <= 0x44cc8068) sum += 1271;
                  else sum += 1420;
                } else {
                  if (x4 <= 0x445c5000) sum += 1518;
                  else sum += 1119;
                }
              }
            } else {
              if ((uint32_t)x2 <= 0x4490f383u) {
                if (x3 <= 0x4229ea00) {
                  if ((uint32_t)x2 <= 0x4457b0cau) sum += 1177;
                  else sum += 1328;
                } else {
                  if (x5 <= 0x41ba3400) sum += 1597;
                  else sum += 1344;
                }
              } else {
                if (x3 <= 0x4223a400) {
                  if (x4 <= 0x44140c00) sum += 1585;
                  else sum += 1425;
                } else {
                  if (x4 <= 0x4409e400) sum += 1862;
                  else sum += 1600;
                }
              }
            }
          } else {
            if ((uint32_t)x2 <= 0x449380c3u) {
              if (x3 <= 0x42291600) {
                if ((uint32_t)x1 <= 0x421de207u) {
                  if ((uint32_t)x2 <= 0x44658a4eu) sum += 1244;
                  else sum += 1482;
                } else {
                  if (x4 <= 0x43940c00) sum += 1747;
                  else sum += 1491;
                }
              } else {
                if (x1 <= 0x421e8349) {
                  if ((uint32_t)x2 <= 0x445db36eu) sum += 1606;
                  else sum += 1871;
                } else {
                  if ((uint32_t)x1 <= 0x4224ddd6u) sum += 2121;
                  else sum += 1894;
                }
              }
            } else {
              if (x3 <= 0x42236c00) {
                if ((uint32_t)x1 <= 0x421d7979u) {
                  if (x3 <= 0x4218ee00) sum += 1622;
                  else sum += 1821;
                } else {
                  if (x2 <= 0x44cf5efb) sum += 1872;
                  else sum += 2063;
                }
              } else {
                if (x5 <= 0x41f36800) {
                  if (x1 <= 0x4220a276) sum += 2026;
                  else sum += 2224;
                } else {
                  sum += 1772;
                }
              }
            }
          }
        } else {
          if (x1 <= 0x4203b431) {
            if (x3 <= 0x425a3a00) {
              if ((uint32_t)x2 <= 0x449761bau) {
                if (x1 <= 0x41e16f91) {
                  if ((uint32_t)x2 <= 0x444b22c1u) sum += 1316;
                  else sum += 1616;
                } else {
                  if ((uint32_t)x2 <= 0x4458f9b3u) sum += 1668;
                  else sum += 1957;
                }
              } else {
                if (x4 <= 0x44179000) {
                  if (x2 <= 0x44c33e2c) sum += 1905;
                  else sum += 2275;
                } else {
                  if (x2 <= 0x44ca76c9) sum += 1642;
                  else sum += 1913;
                }
              }
            } else {
              if ((uint32_t)x2 <= 0x448ce9c5u) {
                if (x4 <= 0x43a6cc00) {
                  if ((uint32_t)x1 <= 0x419bab4bu) sum += 1695;
                  else sum += 2041;
                } else {
                  if ((uint32_t)x3 <= 0x4263a200u) sum += 1548;
                  else sum += 1730;
                }
              } else {
                if (x1 <= 0x41cc8d30) {
                  if (x2 <= 0x44b4bc85) sum += 1987;
                  else sum += 2301;
                } else {
                  if ((uint32_t)x4 <= 0x43d67400u) sum += 2603;
                  else sum += 2310;
                }
              }
            }
          } else {
            if (x3 <= 0x42592a00) {
              if ((uint32_t)x1 <= 0x4214318au) {
                if (x2 <= 0x44a6e54f) {
                  if (x4 <= 0x43afc800) sum += 2099;
                  else sum += 1536;
                } else {
                  if ((uint32_t)x4 <= 0x43e6dc00u) sum += 2350;
                  else sum += 2093;
                }
              } else {
                if ((uint32_t)x2 <= 0x4482c625u) {
                  if ((uint32_t)x4 <= 0x434d7800u) sum += 2316;
                  else sum += 2004;
                } else {
                  if (x3 <= 0x42519a00) sum += 2383;
                  else sum += 2652;
                }
              }
            } else {
              if ((uint32_t)x2 <= 0x44730980u) {
                if ((uint32_t)x2 <= 0x44309f20u) {
                  sum += 2046;
                } else {
                  if (x1 <= 0x421d1fb1) sum += 2258;
                  else sum += 2673;
                }
              } else {
                if ((uint32_t)x4 <= 0x43ad7000u) {
                  if (x2 <= 0x44ac4fed) sum += 2784;
                  else sum += 3232;
                } else {
                  if ((uint32_t)x2 <= 0x44923e8cu) sum += 2169;
                  else sum += 2593;
                }
              }
            }
          }
        }
      } else {
        if (x1 <= 0x42047b67) {
          if (x3 <= 0x42a26400) {
            if (x2 <= 0x4499b763) {
              if (x1 <= 0x41c93d7d) {
                if ((uint32_t)x2 <= 0x447343e5u) {
                  if (x3 <= 0x42903400) sum += 1932;
                  else sum += 2185;
                } else {
                  if (x4 <= 0x43f7a800) sum += 2385;
                  else sum += 1943;
                }
              } else {
                if (x3 <= 0x42933d00) {
                  if ((uint32_t)x2 <= 0x44522109u) sum += 2160;
                  else sum += 2423;
                } else {
                  if (x2 <= 0x44864748) sum += 2646;
                  else sum += 3050;
                }
              }
            } else {
              if ((uint32_t)x4 <= 0x44062e00u) {
                if (x0 <= 0x3fecdceb) {
                  if (x3 <= 0x4295c800) sum += 2665;
                  else sum += 3072;
                } else {
                  if (x3 <= 0x4297d300) sum += 3142;
                  else sum += 3482;
                }
              } else {
                if (x3 <= 0x42943000) {
                  if (x2 <= 0x44c1432c) sum += 2243;
                  else sum += 2734;
                } else {
                  if (x2 <= 0x44b5739a) sum += 2535;
                  else sum += 3135;
                }
              }
            }
          } else {
            if ((uint32_t)x2 <= 0x4483273cu) {
              if (x1 <= 0x41c8db85) {
                if ((uint32_t)x2 <= 0x44504f42u) {
                  if (x4 <= 0x43821400) sum += 2587;
                  else sum += 2041;
                } else {
                  if ((uint32_t)x4 <= 0x43927c00u) sum += 3132;
                  else sum += 2535;
                }
              } else {
                if (x3 <= 0x42bffa00) {
                  if (x4 <= 0x4397f400) sum += 3068;
                  else sum += 2719;
                } else {
                  sum += 3451;
                }
              }
            } else {
              if (x1 <= 0x41d1dfbb) {
                if (x3 <= 0x42bcf300) {
                  if ((uint32_t)x4 <= 0x43d80400u) sum += 3376;
                  else sum += 2925;
                } else {
                  if (x2 <= 0x44a6d30d) sum += 3293;
                  else sum += 3693;
                }
              } else {
                if (x4 <= 0x44011a00) {
                  if (x3 <= 0x42b99600) sum += 3573;
                  else sum += 3932;
                } else {
                  sum += 3255;
                }
              }
            }
          }
        } else {
          if (x3 <= 0x429a6b00) {
            if (x3 <= 0x42918800) {
              if ((uint32_t)x1 <= 0x421cc997u) {
                if ((uint32_t)x2 <= 0x445ccb29u) {
                  sum += 2373;
                } else {
                  if (x3 <= 0x4286db00) sum += 2775;
                  else sum += 2994;
                }
              } else {
                if ((uint32_t)x2 <= 0x4485e6e4u) {
                  if (x1 <= 0x422b33c0) sum += 2776;
                  else sum += 3164;
                } else {
                  if ((uint32_t)x4 <= 0x43853400u) sum += 3598;
                  else sum += 3156;
                }
              }
            } else {
              if ((uint32_t)x2 <= 0x448d3720u) {
                if (x5 <= 0x4185b400) sum += 3395;
                else sum += 2874;
              } else {
                if ((uint32_t)x4 <= 0x43bc4800u) {
                  if ((uint32_t)x2 <= 0x449763c0u) sum += 3506;
                  else sum += 3947;
                } else {
                  if (x2 <= 0x44b6043a) sum += 3102;
                  else sum += 3460;
                }
              }
            }
          } else {
            if (x1 <= 0x421f1369) {
              if (x3 <= 0x42b57100) {
                if (x2 <= 0x448d6069) {
                  if (x5 <= 0x41b17000) sum += 3266;
                  else sum += 2874;
                } else {
                  if ((uint32_t)x5 <= 0x41c3ac00u) sum += 3876;
                  else sum += 3403;
                }
              } else {
                if (x2 <= 0x449f296f) {
                  if ((uint32_t)x2 <= 0x44393661u) sum += 3391;
                  else sum += 3882;
                } else {
                  sum += 4385;
                }
              }
            } else {
              if (x3 <= 0x42b1ed00) {
                if ((uint32_t)x0 <= 0x3f7062a7u) {
                  sum += 3389;
                } else {
                  if (x5 <= 0x41afa000) sum += 4121;
                  else sum += 3760;
                }
              } else {
                if (x2 <= 0x448e6e46) {
                  if (x4 <= 0x43667800) sum += 4504;
                  else sum += 3977;
                } else {
                  if (x4 <= 0x43b6d000) sum += 5028;
                  else sum += 4374;
                }
              }
            }
          }
        }
      }
    }
    if (x3 <= 0x420de400) {
      if (x3 <= 0x4181b400) {
        if (x3 <= 0x411b1800) {
          if ((uint32_t)x3 <= 0x40d7d000u) {
            if (x5 <= 0x41579800) {
              if (x3 <= 0x40bad000) {
                if ((uint32_t)x1 <= 0x41e30411u) {
                  if ((uint32_t)x2 <= 0x44d9a163u) sum += 131;
                  else sum += 192;
                } else {
                  if (x2 <= 0x45190837) sum += 208;
                  else sum += 249;
                }
              } else {
                if ((uint32_t)x1 <= 0x42081eaau) {
                  if (x2 <= 0x45225cf2) sum += 222;
                  else sum += 272;
                } else {
                  if (x2 <= 0x4533fb8a) sum += 280;
                  else sum += 341;
                }
              }
            } else {
              if (x5 <= 0x418d4800) {
                if ((uint32_t)x3 <= 0x40bad000u) {
                  if (x2 <= 0x452a25f8) sum += 130;
                  else sum += 193;
                } else {
                  if ((uint32_t)x2 <= 0x4503dc26u) sum += 171;
                  else sum += 225;
                }
              } else {
                if (x5 <= 0x41a7a800) {
                  if ((uint32_t)x2 <= 0x44cecb85u) sum += 37;
                  else sum += 131;
                } else {
                  if (x3 <= 0x40c06000) sum += 0;
                  else sum += 78;
                }
              }
            }
          } else {
            if (x1 <= 0x4208a032) {
              if (x2 <= 0x45181877) {
                if (x3 <= 0x41035800) {
                  if (x5 <= 0x418eb800) sum += 263;
                  else sum += 176;
                } else {
                  if (x5 <= 0x41a4e400) sum += 319;
                  else sum += 204;
                }
              } else {
                if (x3 <= 0x4107d800) {
                  if (x2 <= 0x452d9da0) sum += 306;
                  else sum += 364;
                } else {
                  if ((uint32_t)x4 <= 0x44069200u) sum += 465;
                  else sum += 396;
                }
              }
            } else {
              if ((uint32_t)x3 <= 0x40ff3000u) {
                if (x5 <= 0x417cc800) {
                  if ((uint32_t)x2 <= 0x44b467d2u) sum += 266;
                  else sum += 354;
                } else {
                  if (x2 <= 0x45223e44) sum += 203;
                  else sum += 342;
                }
              } else {
                if (x2 <= 0x451c8965) {
                  if (x5 <= 0x416ff800) sum += 414;
                  else sum += 336;
                } else {
                  if (x2 <= 0x4533c279) sum += 460;
                  else sum += 522;
                }
              }
            }
          }
        } else {
          if (x3 <= 0x4150c800) {
            if (x1 <= 0x42089dea) {
              if (x5 <= 0x41928400) {
                if ((uint32_t)x3 <= 0x412c6800u) {
                  if (x2 <= 0x451c6f17) sum += 396;
                  else sum += 518;
                } else {
                  if ((uint32_t)x5 <= 0x40fca000u) sum += 257;
                  else sum += 479;
                }
              } else {
                if ((uint32_t)x2 <= 0x44e961b9u) {
                  if (x5 <= 0x41c47c00) sum += 352;
                  else sum += 225;
                } else {
                  if ((uint32_t)x3 <= 0x41333800u) sum += 367;
                  else sum += 455;
                }
              }
            } else {
              if (x3 <= 0x4135c800) {
                if (x5 <= 0x418eb000) {
                  if (x2 <= 0x450ee502) sum += 496;
                  else sum += 566;
                } else {
                  if (x2 <= 0x450d1401) sum += 373;
                  else sum += 469;
                }
              } else {
                if ((uint32_t)x2 <= 0x44bf976fu) {
                  if (x5 <= 0x41863800) sum += 539;
                  else sum += 414;
                } else {
                  if ((uint32_t)x1 <= 0x421d5df2u) sum += 567;
                  else sum += 639;
                }
              }
            }
          } else {
            if (x1 <= 0x4201897e) {
              if (x2 <= 0x4506ae63) {
                if (x5 <= 0x41a3a000) {
                  if (x4 <= 0x44499000) sum += 566;
                  else sum += 464;
                } else {
                  if ((uint32_t)x2 <= 0x4495dca3u) sum += 330;
                  else sum += 486;
                }
              } else {
                if ((uint32_t)x3 <= 0x415c8800u) {
                  if (x4 <= 0x44866000) sum += 578;
                  else sum += 444;
                } else {
                  if (x2 <= 0x450e5475) sum += 635;
                  else sum += 711;
                }
              }
            } else {
              if ((uint32_t)x3 <= 0x4162f800u) {
                if (x5 <= 0x41906c00) {
                  if ((uint32_t)x2 <= 0x4493b9a7u) sum += 551;
                  else sum += 684;
                } else {
                  if ((uint32_t)x2 <= 0x44aef979u) sum += 411;
                  else sum += 585;
                }
              } else {
                if (x2 <= 0x45055fc7) {
                  if ((uint32_t)x5 <= 0x41736800u) sum += 749;
                  else sum += 670;
                } else {
                  if (x2 <= 0x451a7d94) sum += 806;
                  else sum += 917;
                }
              }
            }
          }
        }
      } else {
        if (x3 <= 0x41ce3400) {
          if (x3 <= 0x41a69c00) {
            if (x1 <= 0x42011a98) {
              if (x2 <= 0x44dee788) {
                if (x4 <= 0x44049e00) {
                  if (x2 <= 0x44ae1377) sum += 657;
                  else sum += 792;
                } else {
                  if (x3 <= 0x419a0000) sum += 569;
                  else sum += 687;
                }
              } else {
                if ((uint32_t)x4 <= 0x44347800u) {
                  if (x3 <= 0x419a3400) sum += 779;
                  else sum += 878;
                } else {
                  if (x2 <= 0x45035935) sum += 670;
                  else sum += 802;
                }
              }
            } else {
              if ((uint32_t)x2 <= 0x44af84dcu) {
                if (x5 <= 0x41a88400) {
                  if ((uint32_t)x2 <= 0x44899d56u) sum += 728;
                  else sum += 849;
                } else {
                  if ((uint32_t)x1 <= 0x4214d946u) sum += 483;
                  else sum += 635;
                }
              } else {
                if (x3 <= 0x41937400) {
                  if ((uint32_t)x1 <= 0x42181999u) sum += 794;
                  else sum += 900;
                } else {
                  if (x4 <= 0x44298800) sum += 992;
                  else sum += 849;
                }
              }
            }
          } else {
            if (x1 <= 0x4201b1f8) {
              if (x2 <= 0x44e349b5) {
                if (x5 <= 0x41d0cc00) {
                  if (x2 <= 0x44bdb21b) sum += 842;
                  else sum += 953;
                } else {
                  if (x2 <= 0x44ccfd10) sum += 703;
                  else sum += 831;
                }
              } else {
                if (x5 <= 0x41dab400) {
                  if (x3 <= 0x41ba8000) sum += 962;
                  else sum += 1135;
                } else {
                  if (x2 <= 0x44f7fc97) sum += 816;
                  else sum += 1027;
                }
              }
            } else {
              if (x1 <= 0x421e83ea) {
                if (x2 <= 0x450448dc) {
                  if ((uint32_t)x3 <= 0x41b79c00u) sum += 983;
                  else sum += 1088;
                } else {
                  if (x4 <= 0x44143e00) sum += 1361;
                  else sum += 1220;
                }
              } else {
                if ((uint32_t)x2 <= 0x449177f5u) {
                  if ((uint32_t)x3 <= 0x41b38400u) sum += 926;
                  else sum += 1122;
                } else {
                  if ((uint32_t)x5 <= 0x4186d000u) sum += 1263;
                  else sum += 1151;
                }
              }
            }
          }
        } else {
          if ((uint32_t)x1 <= 0x41ff9d42u) {
            if ((uint32_t)x3 <= 0x41e34800u) {
              if (x2 <= 0x44e221fc) {
                if ((uint32_t)x1 <= 0x41668bbcu) {
                  if ((uint32_t)x2 <= 0x44a825feu) sum += 787;
                  else sum += 921;
                } else {
                  if (x5 <= 0x42030400) sum += 1027;
                  else sum += 809;
                }
              } else {
                if (x1 <= 0x41e4d4f7) {
                  if (x4 <= 0x44460c00) sum += 1190;
                  else sum += 1034;
                } else {
                  sum += 1309;
                }
              }
            } else {
              if (x2 <= 0x44bb8228) {
                if ((uint32_t)x1 <= 0x4155e7ebu) {
                  if (x3 <= 0x42028c00) sum += 891;
                  else sum += 1068;
                } else {
                  if ((uint32_t)x2 <= 0x444eff10u) sum += 830;
                  else sum += 1152;
                }
              } else {
                if (x4 <= 0x442d0c00) {
                  if (x1 <= 0x41decf5e) sum += 1310;
                  else sum += 1459;
                } else {
                  if (x2 <= 0x44edcf27) sum += 1139;
                  else sum += 1406;
                }
              }
            }
          } else {
            if (x3 <= 0x41f42400) {
              if (x1 <= 0x4221cde9) {
                if (x2 <= 0x44ee0aa5) {
                  if ((uint32_t)x2 <= 0x44602c0fu) sum += 1016;
                  else sum += 1269;
                } else {
                  if (x4 <= 0x440dcc00) sum += 1595;
                  else sum += 1348;
                }
              } else {
                if ((uint32_t)x2 <= 0x44906054u) {
                  if ((uint32_t)x5 <= 0x41657000u) sum += 1387;
                  else sum += 1206;
                } else {
                  if (x3 <= 0x41e25c00) sum += 1420;
                  else sum += 1528;
                }
              }
            } else {
              if ((uint32_t)x2 <= 0x44aaa113u) {
                if ((uint32_t)x4 <= 0x438c3c00u) {
                  if (x2 <= 0x447b1f34) sum += 1474;
                  else sum += 1683;
                } else {
                  if ((uint32_t)x1 <= 0x420e7964u) sum += 1278;
                  else sum += 1423;
                }
              } else {
                if (x4 <= 0x440a1600) {
                  if (x2 <= 0x44e75e03) sum += 1637;
                  else sum += 1823;
                } else {
                  if ((uint32_t)x3 <= 0x42006200u) sum += 1351;
                  else sum += 1547;
                }
              }
            }
          }
        }
      }
    } else {
      if (x3 <= 0x4278b600) {
        if (x3 <= 0x423d1600) {
          if (x1 <= 0x4204551d) {
            if (x3 <= 0x422b6a00) {
              if ((uint32_t)x2 <= 0x448cd30cu) {
                if (x4 <= 0x43a85c00) {
                  if (x1 <= 0x41e1bd43) sum += 1282;
                  else sum += 1437;
                } else {
                  if ((uint32_t)x2 <= 0x447b1674u) sum += 1065;
                  else sum += 1264;
                }
              } else {
                if (x1 <= 0x41d675d0) {
                  if ((uint32_t)x1 <= 0x41817f96u) sum += 1342;
                  else sum += 1500;
                } else {
                  if ((uint32_t)x4 <= 0x43f42400u) sum += 1750;
                  else sum += 1550;
                }
              }
            } else {
              if ((uint32_t)x1 <= 0x4190e91du) {
                if ((uint32_t)x2 <= 0x447955b3u) {
                  sum += 1188;
                } else {
                  if (x2 <= 0x44b6be71) sum += 1494;
                  else sum += 1701;
                }
              } else {
                if ((uint32_t)x2 <= 0x44879e6du) {
                  if (x3 <= 0x42398800) sum += 1534;
                  else sum += 1773;
                } else {
                  if ((uint32_t)x4 <= 0x43d5ac00u) sum += 1985;
                  else sum += 1768;
                }
              }
            }
          } else {
            if (x3 <= 0x4222a000) {
              if ((uint32_t)x2 <= 0x4476387fu) {
                if ((uint32_t)x1 <= 0x42173acdu) {
                  sum += 1271;
                } else {
                  if (x3 <= 0x421bd800) sum += 1602;
                  else sum += 1752;
                }
              } else {
                if ((uint32_t)x1 <= 0x421a9927u) {
                  if ((uint32_t)x3 <= 0x4214a200u) sum += 1599;
                  else sum += 1789;
                } else {
                  if (x5 <= 0x41c5c400) sum += 1959;
                  else sum += 1757;
                }
              }
            } else {
              if ((uint32_t)x2 <= 0x44935132u) {
                if (x4 <= 0x439a4c00) {
                  if (x3 <= 0x42352400) sum += 1833;
                  else sum += 2173;
                } else {
                  if ((uint32_t)x2 <= 0x44889216u) sum += 1425;
                  else sum += 1680;
                }
              } else {
                if ((uint32_t)x5 <= 0x41b53c00u) {
                  if (x1 <= 0x4227825b) sum += 2185;
                  else sum += 2361;
                } else {
                  if (x2 <= 0x44d0f0fd) sum += 1956;
                  else sum += 2197;
                }
              }
            }
          }
        } else {
          if (x1 <= 0x4208079d) {
            if (x3 <= 0x42602e00) {
              if ((uint32_t)x2 <= 0x44901b37u) {
                if (x5 <= 0x41db5400) {
                  if ((uint32_t)x2 <= 0x445071b6u) sum += 1538;
                  else sum += 1825;
                } else {
                  sum += 1408;
                }
              } else {
                if (x1 <= 0x41df8b32) {
                  if (x2 <= 0x44ca7530) sum += 1863;
                  else sum += 2118;
                } else {
                  if ((uint32_t)x4 <= 0x43d9f800u) sum += 2446;
                  else sum += 2076;
                }
              }
            } else {
              if ((uint32_t)x2 <= 0x4482ff55u) {
                if (x5 <= 0x41b11000) {
                  if (x2 <= 0x445a372e) sum += 1992;
                  else sum += 2258;
                } else {
                  if ((uint32_t)x4 <= 0x43ad0c00u) sum += 1919;
                  else sum += 1659;
                }
              } else {
                if (x1 <= 0x41cb98dc) {
                  if ((uint32_t)x2 <= 0x44ab6d9fu) sum += 2036;
                  else sum += 2258;
                } else {
                  if (x4 <= 0x44159c00) sum += 2514;
                  else sum += 2192;
                }
              }
            }
          } else {
            if ((uint32_t)x3 <= 0x42543600u) {
              if ((uint32_t)x1 <= 0x421de828u) {
                if ((uint32_t)x2 <= 0x4496511bu) {
                  if (x5 <= 0x41a13400) sum += 2019;
                  else sum += 1679;
                } else {
                  if (x4 <= 0x43e61400) sum += 2452;
                  else sum += 2118;
                }
              } else {
                if (x2 <= 0x449d5af8) {
                  if (x4 <= 0x43902400) sum += 2429;
                  else sum += 2151;
                } else {
                  if (x4 <= 0x43ed1c00) sum += 2586;
                  else sum += 2277;
                }
              }
            } else {
              if ((uint32_t)x2 <= 0x44926730u) {
                if ((uint32_t)x2 <= 0x44303200u) {
                  sum += 2133;
                } else {
                  if ((uint32_t)x4 <= 0x436b2800u) sum += 2692;
                  else sum += 2363;
                }
              } else {
                if ((uint32_t)x4 <= 0x43bb1c00u) {
                  if (x2 <= 0x44b98e72) sum += 2933;
                  else sum += 3246;
                } else {
                  if ((uint32_t)x2 <= 0x44b6b937u) sum += 2465;
                  else sum += 2734;
                }
              }
            }
          }
        }
      } else {
        if (x1 <= 0x41fe2857) {
          if (x3 <= 0x42a27d00) {
            if ((uint32_t)x2 <= 0x446e8be0u) {
              if (x3 <= 0x42913e00) {
                if ((uint32_t)x2 <= 0x443a7a33u) {
                  sum += 1798;
                } else {
                  if ((uint32_t)x4 <= 0x436e4800u) sum += 2514;
                  else sum += 2041;
                }
              } else {
                if (x1 <= 0x41edd797) {
                  if (x5 <= 0x41af7c00) sum += 2374;
                  else sum += 2119;
                } else {
                  sum += 2733;
                }
              }
            } else {
              if (x3 <= 0x428e4e00) {
                if (x1 <= 0x41cc72f6) {
                  if (x2 <= 0x44b1de1b) sum += 2214;
                  else sum += 2511;
                } else {
                  if ((uint32_t)x2 <= 0x449fea08u) sum += 2411;
                  else sum += 2762;
                }
              } else {
                if ((uint32_t)x1 <= 0x416535c7u) {
                  if (x2 <= 0x44ad8a2c) sum += 2251;
                  else sum += 2678;
                } else {
                  if (x2 <= 0x44ab26c1) sum += 2818;
                  else sum += 3105;
                }
              }
            }
          } else {
            if ((uint32_t)x2 <= 0x44835c13u) {
              if (x1 <= 0x41c8db85) {
                if (x2 <= 0x44611e20) {
                  if (x4 <= 0x4390ec00) sum += 2673;
                  else sum += 2126;
                } else {
                  if ((uint32_t)x4 <= 0x439f6000u) sum += 3162;
                  else sum += 2811;
                }
              } else {
                if (x4 <= 0x43998400) {
                  if (x2 <= 0x445d7bf6) sum += 3141;
                  else sum += 3550;
                } else {
                  sum += 2829;
                }
              }
            } else {
              if ((uint32_t)x4 <= 0x43eb8c00u) {
                if ((uint32_t)x5 <= 0x41c44c00u) {
                  sum += 3884;
                } else {
                  if ((uint32_t)x2 <= 0x4492c67cu) sum += 3174;
                  else sum += 3649;
                }
              } else {
                if (x2 <= 0x44a7bf42) {
                  if (x4 <= 0x440a4800) sum += 2980;
                  else sum += 2587;
                } else {
                  if (x3 <= 0x42b7b900) sum += 3262;
                  else sum += 3796;
                }
              }
            }
          }
        } else {
          if (x3 <= 0x42a23600) {
            if (x3 <= 0x42919700) {
              if (x1 <= 0x421d8855) {
                if ((uint32_t)x2 <= 0x4454684du) {
                  if (x1 <= 0x4211957a) sum += 2225;
                  else sum += 2568;
                } else {
                  if (x3 <= 0x42881b00) sum += 2803;
                  else sum += 3029;
                }
              } else {
                if (x2 <= 0x44928770) {
                  if (x5 <= 0x4197c400) sum += 3243;
                  else sum += 2877;
                } else {
                  if ((uint32_t)x4 <= 0x43b09000u) sum += 3515;
                  else sum += 3237;
                }
              }
            } else {
              if ((uint32_t)x0 <= 0x3f63e46fu) {
                if ((uint32_t)x4 <= 0x432fc800u) sum += 3010;
                else sum += 2739;
              } else {
                if (x4 <= 0x43c79c00) {
                  if (x0 <= 0x3fd1bc72) sum += 3446;
                  else sum += 3961;
                } else {
                  if (x2 <= 0x44b5f2bb) sum += 2927;
                  else sum += 3687;
                }
              }
            }
          } else {
            if ((uint32_t)x3 <= 0x42b1f800u) {
              if (x1 <= 0x421f35d0) {
                if (x2 <= 0x448d735c) {
                  if (x5 <= 0x41a7dc00) sum += 3422;
                  else sum += 2978;
                } else {
                  if ((uint32_t)x5 <= 0x41c72c00u) sum += 4143;
                  else sum += 3683;
                }
              } else {
                if (x5 <= 0x41d9ac00) {
                  if (x0 <= 0x3fc1d9b5) sum += 3852;
                  else sum += 4386;
                } else {
                  sum += 3577;
                }
              }
            } else {
              if (x1 <= 0x4221c0f2) {
                if ((uint32_t)x2 <= 0x443e710au) {
                  sum += 3386;
                } else {
                  if (x2 <= 0x44a7891a) sum += 4087;
                  else sum += 4554;
                }
              } else {
                if (x2 <= 0x448e40f1) {
                  if (x4 <= 0x43674000) sum += 4635;
                  else sum += 4174;
                } else {
                  if (x4 <= 0x43a6cc00) sum += 5037;
                  else sum += 4608;
                }
              }
            }
          }
        }
      }
    }
    (void)x;
    return sum;
}

SK_SHARED int32_t muon_rf_trees1_part1(const int32_t *x)
{
    const int32_t x0 = x[0];
    const int32_t x1 = x[1];
    const int32_t x2 = x[2];
    const int32_t x3 = x[3];
    const int32_t x4 = x[4];
    const int32_t x5 = x[5];
    int32_t sum = 0;
    if (x3 <= 0x420f0600) {
      if (x3 <= 0x4184f400) {
        if (x3 <= 0x411b1800) {
          if (x3 <= 0x40e93000) {
            if (x5 <= 0x41731800) {
              if (x3 <= 0x40c45000) {
                if ((uint32_t)x1 <= 0x41eafc03u) {
                  if (x2 <= 0x452ea0e8) sum += 109;
                  else sum += 160;
                } else {
                  if (x2 <= 0x4523f206) sum += 154;
                  else sum += 200;
                }
              } else {
                if (x2 <= 0x450e8d4e) {
                  if (x1 <= 0x4208d92a) sum += 165;
                  else sum += 221;
                } else {
                  if (x4 <= 0x45099900) sum += 242;
                  else sum += 73;
                }
              }
            } else {
              if (x3 <= 0x40ce3000) {
                if (x2 <= 0x452643c9) {
                  if (x5 <= 0x4187a000) sum += 62;
                  else sum += 9;
                } else {
                  if (x3 <= 0x40c3e000) sum += 97;
                  else sum += 177;
                }
              } else {
                if (x5 <= 0x4195cc00) {
                  if ((uint32_t)x2 <= 0x44ecf8a8u) sum += 93;
                  else sum += 170;
                } else {
                  if (x5 <= 0x41b1f400) sum += 75;
                  else sum += 0;
                }
              }
            }
          } else {
            if ((uint32_t)x1 <= 0x41ed6d02u) {
              if (x2 <= 0x45167824) {
                if (x5 <= 0x41a0fc00) {
                  if (x3 <= 0x4108c800) sum += 202;
                  else sum += 254;
                } else {
                  if (x5 <= 0x41b34c00) sum += 164;
                  else sum += 95;
                }
              } else {
                if (x3 <= 0x4105b800) {
                  if (x4 <= 0x44bf6800) sum += 262;
                  else sum += 144;
                } else {
                  if ((uint32_t)x0 <= 0x3fe31064u) sum += 396;
                  else sum += 308;
                }
              }
            } else {
              if (x3 <= 0x4107e800) {
                if (x5 <= 0x4181bc00) {
                  if (x2 <= 0x451a623c) sum += 282;
                  else sum += 335;
                } else {
                  if (x2 <= 0x45186855) sum += 187;
                  else sum += 278;
                }
              } else {
                if (x2 <= 0x4517c12d) {
                  if (x5 <= 0x415b4000) sum += 359;
                  else sum += 284;
                } else {
                  if ((uint32_t)x2 <= 0x452507f6u) sum += 379;
                  else sum += 441;
                }
              }
            }
          }
        } else {
          if (x3 <= 0x4158d800) {
            if (x1 <= 0x42022743) {
              if (x3 <= 0x4138a800) {
                if (x5 <= 0x41a38400) {
                  if ((uint32_t)x2 <= 0x449ceb79u) sum += 234;
                  else sum += 353;
                } else {
                  if ((uint32_t)x2 <= 0x44db8c89u) sum += 202;
                  else sum += 287;
                }
              } else {
                if (x2 <= 0x45018ef9) {
                  if (x5 <= 0x41cb1400) sum += 388;
                  else sum += 208;
                } else {
                  if (x4 <= 0x44a6fe00) sum += 480;
                  else sum += 334;
                }
              }
            } else {
              if ((uint32_t)x3 <= 0x41358800u) {
                if (x5 <= 0x41846400) {
                  if ((uint32_t)x2 <= 0x44c24daeu) sum += 388;
                  else sum += 470;
                } else {
                  if ((uint32_t)x2 <= 0x44fa9fc7u) sum += 300;
                  else sum += 399;
                }
              } else {
                if (x2 <= 0x450a17d1) {
                  if (x5 <= 0x41811000) sum += 530;
                  else sum += 434;
                } else {
                  if (x5 <= 0x41935c00) sum += 601;
                  else sum += 512;
                }
              }
            }
          } else {
            if ((uint32_t)x1 <= 0x41f7fde3u) {
              if (x2 <= 0x44f90c78) {
                if (x5 <= 0x41b07800) {
                  if (x3 <= 0x41710800) sum += 461;
                  else sum += 537;
                } else {
                  if ((uint32_t)x2 <= 0x44c92b23u) sum += 341;
                  else sum += 449;
                }
              } else {
                if ((uint32_t)x4 <= 0x4443b400u) {
                  if (x3 <= 0x41704000) sum += 578;
                  else sum += 695;
                } else {
                  if ((uint32_t)x2 <= 0x45074b09u) sum += 456;
                  else sum += 594;
                }
              }
            } else {
              if (x2 <= 0x45045a72) {
                if (x5 <= 0x41a85400) {
                  if (x1 <= 0x4221cef6) sum += 606;
                  else sum += 683;
                } else {
                  if ((uint32_t)x2 <= 0x44c66254u) sum += 412;
                  else sum += 556;
                }
              } else {
                if ((uint32_t)x3 <= 0x41682000u) {
                  if (x2 <= 0x45151f17) sum += 615;
                  else sum += 750;
                } else {
                  if ((uint32_t)x4 <= 0x4402dc00u) sum += 841;
                  else sum += 717;
                }
              }
            }
          }
        }
      } else {
        if (x3 <= 0x41c49c00) {
          if ((uint32_t)x1 <= 0x42000fa0u) {
            if (x3 <= 0x41a04c00) {
              if (x2 <= 0x44e1f2ca) {
                if (x4 <= 0x445dae00) {
                  if ((uint32_t)x2 <= 0x4480aa55u) sum += 414;
                  else sum += 603;
                } else {
                  if ((uint32_t)x2 <= 0x44ca76f5u) sum += 345;
                  else sum += 443;
                }
              } else {
                if (x4 <= 0x4480b600) {
                  if (x3 <= 0x41941c00) sum += 681;
                  else sum += 769;
                } else {
                  if ((uint32_t)x2 <= 0x44f41502u) sum += 459;
                  else sum += 587;
                }
              }
            } else {
              if (x2 <= 0x44cb8b60) {
                if (x5 <= 0x41e1e400) {
                  if ((uint32_t)x1 <= 0x41747151u) sum += 660;
                  else sum += 761;
                } else {
                  if ((uint32_t)x3 <= 0x41b19400u) sum += 483;
                  else sum += 648;
                }
              } else {
                if (x5 <= 0x41edc000) {
                  if (x3 <= 0x41b2cc00) sum += 822;
                  else sum += 951;
                } else {
                  if (x2 <= 0x44f2be24) sum += 626;
                  else sum += 806;
                }
              }
            }
          } else {
            if (x3 <= 0x41a6b800) {
              if (x1 <= 0x421f3a77) {
                if ((uint32_t)x2 <= 0x44b3303cu) {
                  if (x5 <= 0x41aeb400) sum += 699;
                  else sum += 512;
                } else {
                  if (x4 <= 0x441a1a00) sum += 845;
                  else sum += 732;
                }
              } else {
                if (x2 <= 0x44fa51f1) {
                  if ((uint32_t)x3 <= 0x418e3400u) sum += 759;
                  else sum += 879;
                } else {
                  if (x3 <= 0x41926400) sum += 923;
                  else sum += 1040;
                }
              }
            } else {
              if (x2 <= 0x45070e63) {
                if (x1 <= 0x421e14f4) {
                  if (x3 <= 0x41b5dc00) sum += 907;
                  else sum += 1024;
                } else {
                  if ((uint32_t)x2 <= 0x44766e5fu) sum += 864;
                  else sum += 1092;
                }
              } else {
                if ((uint32_t)x1 <= 0x421af3f2u) sum += 1227;
                else sum += 1370;
              }
            }
          }
        } else {
          if ((uint32_t)x1 <= 0x41fd35ecu) {
            if ((uint32_t)x3 <= 0x41e47400u) {
              if (x2 <= 0x44e53c25) {
                if (x1 <= 0x41bb6246) {
                  if (x5 <= 0x420e4400) sum += 859;
                  else sum += 583;
                } else {
                  if ((uint32_t)x3 <= 0x41d35c00u) sum += 885;
                  else sum += 1018;
                }
              } else {
                if (x4 <= 0x445fa200) {
                  if ((uint32_t)x3 <= 0x41d03400u) sum += 1094;
                  else sum += 1183;
                } else {
                  sum += 923;
                }
              }
            } else {
              if (x2 <= 0x44bd0061) {
                if ((uint32_t)x1 <= 0x4154fbebu) {
                  if ((uint32_t)x1 <= 0x40ce84fdu) sum += 785;
                  else sum += 954;
                } else {
                  if (x3 <= 0x4204a600) sum += 1048;
                  else sum += 1187;
                }
              } else {
                if ((uint32_t)x4 <= 0x44182600u) {
                  if (x1 <= 0x41ead83d) sum += 1300;
                  else sum += 1506;
                } else {
                  if (x4 <= 0x4467d600) sum += 1217;
                  else sum += 1009;
                }
              }
            }
          } else {
            if (x3 <= 0x41f19000) {
              if ((uint32_t)x1 <= 0x421c9c7eu) {
                if ((uint32_t)x2 <= 0x44ba1afdu) {
                  if ((uint32_t)x4 <= 0x43853400u) sum += 1197;
                  else sum += 1019;
                } else {
                  if (x4 <= 0x4416fa00) sum += 1278;
                  else sum += 1095;
                }
              } else {
                if (x2 <= 0x44b8e8e6) {
                  if (x4 <= 0x43c86400) sum += 1245;
                  else sum += 1056;
                } else {
                  if (x3 <= 0x41e4a400) sum += 1327;
                  else sum += 1517;
                }
              }
            } else {
              if ((uint32_t)x2 <= 0x44a2bc6au) {
                if (x4 <= 0x43934400) {
                  if ((uint32_t)x1 <= 0x42143309u) sum += 1342;
                  else sum += 1531;
                } else {
                  if ((uint32_t)x2 <= 0x448818ecu) sum += 1022;
                  else sum += 1290;
                }
              } else {
                if (x5 <= 0x41f49000) {
                  if (x1 <= 0x4228ee18) sum += 1512;
                  else sum += 1702;
                } else {
                  sum += 1177;
                }
              }
            }
          }
        }
      }
    } else {
      if (x3 <= 0x42780e00) {
        if (x3 <= 0x423e4a00) {
          if (x1 <= 0x41ff9d42) {
            if (x3 <= 0x422b4a00) {
              if ((uint32_t)x2 <= 0x448853cfu) {
                if (x1 <= 0x41c1028f) {
                  if (x2 <= 0x446eb8d8) sum += 1065;
                  else sum += 1221;
                } else {
                  if ((uint32_t)x4 <= 0x43793800u) sum += 1413;
                  else sum += 1232;
                }
              } else {
                if (x1 <= 0x41d6826e) {
                  if (x4 <= 0x44224e00) sum += 1465;
                  else sum += 1315;
                } else {
                  if ((uint32_t)x4 <= 0x43eeac00u) sum += 1731;
                  else sum += 1526;
                }
              }
            } else {
              if ((uint32_t)x1 <= 0x41a7a600u) {
                if (x3 <= 0x4233fe00) {
                  if ((uint32_t)x2 <= 0x44770349u) sum += 1221;
                  else sum += 1405;
                } else {
                  if (x2 <= 0x44c416d9) sum += 1505;
                  else sum += 1765;
                }
              } else {
                if (x2 <= 0x44bb378b) {
                  if (x5 <= 0x42011a00) sum += 1678;
                  else sum += 1359;
                } else {
                  if ((uint32_t)x4 <= 0x44088600u) sum += 2026;
                  else sum += 1712;
                }
              }
            }
          } else {
            if (x3 <= 0x422d8600) {
              if ((uint32_t)x2 <= 0x4482067bu) {
                if (x5 <= 0x41886000) {
                  if (x1 <= 0x4226e7e0) sum += 1553;
                  else sum += 1748;
                } else {
                  if ((uint32_t)x1 <= 0x420f959fu) sum += 1455;
                  else sum += 1221;
                }
              } else {
                if ((uint32_t)x1 <= 0x42181cfdu) {
                  if (x3 <= 0x421b7600) sum += 1632;
                  else sum += 1812;
                } else {
                  if ((uint32_t)x3 <= 0x42177800u) sum += 1788;
                  else sum += 1942;
                }
              }
            } else {
              if (x1 <= 0x421e86d2) {
                if ((uint32_t)x2 <= 0x448c7d98u) {
                  if ((uint32_t)x5 <= 0x417a0800u) sum += 1899;
                  else sum += 1627;
                } else {
                  if (x5 <= 0x41ee7000) sum += 2071;
                  else sum += 1727;
                }
              } else {
                if (x2 <= 0x44d15ba2) {
                  if (x5 <= 0x41bc3000) sum += 2194;
                  else sum += 1997;
                } else {
                  sum += 2452;
                }
              }
            }
          }
        } else {
          if (x1 <= 0x4203ddfd) {
            if (x3 <= 0x42591200) {
              if (x2 <= 0x44cc5125) {
                if (x1 <= 0x41deee8b) {
                  if ((uint32_t)x2 <= 0x4495b489u) sum += 1565;
                  else sum += 1763;
                } else {
                  if (x4 <= 0x43f5b400) sum += 1953;
                  else sum += 1716;
                }
              } else {
                if (x1 <= 0x41bcafd6) sum += 1978;
                else sum += 2249;
              }
            } else {
              if ((uint32_t)x2 <= 0x4486e7e4u) {
                if (x5 <= 0x41a34400) {
                  if (x2 <= 0x445cbb26) sum += 1828;
                  else sum += 2217;
                } else {
                  if ((uint32_t)x1 <= 0x41a67b36u) sum += 1510;
                  else sum += 1797;
                }
              } else {
                if (x1 <= 0x41cb98dc) {
                  if ((uint32_t)x1 <= 0x411ec689u) sum += 1797;
                  else sum += 2088;
                } else {
                  if (x4 <= 0x44002000) sum += 2494;
                  else sum += 2279;
                }
              }
            }
          } else {
            if (x3 <= 0x42660400) {
              if (x1 <= 0x42229cac) {
                if (x2 <= 0x44a66643) {
                  if (x5 <= 0x41c93400) sum += 2202;
                  else sum += 1804;
                } else {
                  if ((uint32_t)x4 <= 0x43e54c00u) sum += 2523;
                  else sum += 2225;
                }
              } else {
                if (x2 <= 0x44a0c1c1) {
                  if (x4 <= 0x43a79400) sum += 2440;
                  else sum += 2091;
                } else {
                  if (x1 <= 0x4230abf6) sum += 2550;
                  else sum += 2895;
                }
              }
            } else {
              if ((uint32_t)x1 <= 0x421256c8u) {
                if ((uint32_t)x2 <= 0x44832eecu) {
                  sum += 2105;
                } else {
                  if ((uint32_t)x2 <= 0x44af9d76u) sum += 2502;
                  else sum += 2646;
                }
              } else {
                if ((uint32_t)x2 <= 0x4475fcbfu) {
                  if ((uint32_t)x5 <= 0x416f5000u) sum += 2705;
                  else sum += 2432;
                } else {
                  if (x4 <= 0x43bc4800) sum += 2978;
                  else sum += 2629;
                }
              }
            }
          }
        }
      } else {
        if (x1 <= 0x41fcc0f5) {
          if (x3 <= 0x42a39f00) {
            if ((uint32_t)x2 <= 0x4486788au) {
              if (x3 <= 0x4291ad00) {
                if (x5 <= 0x41cd8000) {
                  if (x2 <= 0x4458cf31) sum += 1967;
                  else sum += 2365;
                } else {
                  sum += 1830;
                }
              } else {
                if ((uint32_t)x1 <= 0x41b00a20u) {
                  if ((uint32_t)x2 <= 0x44418c57u) sum += 1968;
                  else sum += 2328;
                } else {
                  if ((uint32_t)x2 <= 0x444ca786u) sum += 2387;
                  else sum += 2686;
                }
              }
            } else {
              if ((uint32_t)x1 <= 0x416a4546u) {
                if ((uint32_t)x5 <= 0x42033e00u) {
                  if ((uint32_t)x3 <= 0x42886100u) sum += 2271;
                  else sum += 2597;
                } else {
                  if (x0 <= 0x3fee1ef2) sum += 1977;
                  else sum += 2371;
                }
              } else {
                if (x3 <= 0x428e5600) {
                  if ((uint32_t)x5 <= 0x41deb000u) sum += 2667;
                  else sum += 2345;
                } else {
                  if (x5 <= 0x4203d200) sum += 3022;
                  else sum += 2627;
                }
              }
            }
          } else {
            if ((uint32_t)x2 <= 0x448321d3u) {
              if ((uint32_t)x1 <= 0x41a59025u) {
                if (x2 <= 0x44611e20) {
                  if (x5 <= 0x41b20c00) sum += 2462;
                  else sum += 2138;
                } else {
                  sum += 2832;
                }
              } else {
                if (x5 <= 0x41ba4000) {
                  if (x2 <= 0x44479c6e) sum += 2912;
                  else sum += 3224;
                } else {
                  if ((uint32_t)x5 <= 0x41ca4c00u) sum += 2514;
                  else sum += 2804;
                }
              }
            } else {
              if ((uint32_t)x4 <= 0x43d41c00u) {
                if ((uint32_t)x3 <= 0x42aec600u) {
                  if ((uint32_t)x1 <= 0x41d9f71cu) sum += 3146;
                  else sum += 3551;
                } else {
                  if (x2 <= 0x44959825) sum += 3660;
                  else sum += 4067;
                }
              } else {
                if (x2 <= 0x44ab8a0a) {
                  if (x3 <= 0x42b8d500) sum += 2848;
                  else sum += 3237;
                } else {
                  if (x2 <= 0x44b5bf9c) sum += 3358;
                  else sum += 3857;
                }
              }
            }
          }
        } else {
          if (x3 <= 0x42a1a600) {
            if (x3 <= 0x42911b00) {
              if (x1 <= 0x421f6059) {
                if ((uint32_t)x2 <= 0x445ccb29u) {
                  if (x1 <= 0x42129070) sum += 2248;
                  else sum += 2527;
                } else {
                  if ((uint32_t)x2 <= 0x449b3a50u) sum += 2765;
                  else sum += 2986;
                }
              } else {
                if (x2 <= 0x44928770) {
                  if (x5 <= 0x419d7400) sum += 3123;
                  else sum += 2708;
                } else {
                  if (x4 <= 0x43d03400) sum += 3340;
                  else sum += 3093;
                }
              }
            } else {
              if (x1 <= 0x4222a2b5) {
                if ((uint32_t)x2 <= 0x4487b6f9u) {
                  if ((uint32_t)x2 <= 0x44561d87u) sum += 2790;
                  else sum += 3040;
                } else {
                  if (x4 <= 0x43fbf400) sum += 3400;
                  else sum += 2723;
                }
              } else {
                if (x0 <= 0x3fc589bf) {
                  if (x4 <= 0x43667800) sum += 3535;
                  else sum += 3062;
                } else {
                  if (x4 <= 0x43b54000) sum += 4052;
                  else sum += 3363;
                }
              }
            }
          } else {
            if (x1 <= 0x421f3aac) {
              if ((uint32_t)x3 <= 0x42b2c300u) {
                if (x2 <= 0x4491c883) {
                  if (x5 <= 0x41a20400) sum += 3361;
                  else sum += 3011;
                } else {
                  if ((uint32_t)x4 <= 0x43b41400u) sum += 4122;
                  else sum += 3631;
                }
              } else {
                if (x2 <= 0x449d4744) {
                  if (x4 <= 0x43a85c00) sum += 3865;
                  else sum += 3529;
                } else {
                  if (x4 <= 0x43d22800) sum += 4630;
                  else sum += 3958;
                }
              }
            } else {
              if (x1 <= 0x423012ba) {
                if ((uint32_t)x2 <= 0x446bed44u) {
                  if ((uint32_t)x5 <= 0x416c9000u) sum += 4046;
                  else sum += 3615;
                } else {
                  if (x5 <= 0x41c29000) sum += 4331;
                  else sum += 3889;
                }
              } else {
                if ((uint32_t)x3 <= 0x42b64400u) sum += 4299;
                else sum += 4790;
              }
            }
          }
        }
      }
    }
    if (x3 <= 0x420dfc00) {
      if (x3 <= 0x4182a400) {
        if (x3 <= 0x411d2800) {
          if (x3 <= 0x40e4b000) {
            if (x5 <= 0x41698800) {
              if ((uint32_t)x3 <= 0x40bc7000u) {
                if (x1 <= 0x4210c1f5) {
                  if (x2 <= 0x45184a2e) sum += 181;
                  else sum += 223;
                } else {
                  if (x2 <= 0x45193f1f) sum += 228;
                  else sum += 272;
                }
              } else {
                if (x1 <= 0x4207b7c8) {
                  if (x2 <= 0x45241cba) sum += 244;
                  else sum += 303;
                } else {
                  if (x2 <= 0x4518cf4a) sum += 290;
                  else sum += 332;
                }
              }
            } else {
              if (x3 <= 0x40d2f000) {
                if (x5 <= 0x41a7c000) {
                  if (x2 <= 0x45203e2f) sum += 132;
                  else sum += 199;
                } else {
                  if ((uint32_t)x3 <= 0x40be1000u) sum += 0;
                  else sum += 41;
                }
              } else {
                if (x2 <= 0x45270beb) {
                  if (x5 <= 0x4194c400) sum += 216;
                  else sum += 139;
                } else {
                  if ((uint32_t)x2 <= 0x452d86f6u) sum += 284;
                  else sum += 331;
                }
              }
            }
          } else {
            if (x1 <= 0x420752d4) {
              if (x2 <= 0x45152420) {
                if (x5 <= 0x4180d800) {
                  if (x3 <= 0x410cc800) sum += 303;
                  else sum += 363;
                } else {
                  if (x5 <= 0x41a6d800) sum += 269;
                  else sum += 186;
                }
              } else {
                if (x3 <= 0x410a3800) {
                  if (x2 <= 0x4526f3f7) sum += 322;
                  else sum += 379;
                } else {
                  if (x4 <= 0x44d46700) sum += 432;
                  else sum += 306;
                }
              }
            } else {
              if ((uint32_t)x3 <= 0x41048800u) {
                if (x5 <= 0x41835c00) {
                  if ((uint32_t)x2 <= 0x44f99cc1u) sum += 340;
                  else sum += 394;
                } else {
                  if (x5 <= 0x419d2400) sum += 303;
                  else sum += 182;
                }
              } else {
                if (x2 <= 0x451674b2) {
                  if (x5 <= 0x4158b000) sum += 438;
                  else sum += 362;
                } else {
                  if (x2 <= 0x4532eeb4) sum += 479;
                  else sum += 541;
                }
              }
            }
          }
        } else {
          if (x3 <= 0x414c8800) {
            if (x1 <= 0x42022743) {
              if (x2 <= 0x44efc6aa) {
                if (x5 <= 0x41a78000) {
                  if ((uint32_t)x3 <= 0x4131e800u) sum += 381;
                  else sum += 445;
                } else {
                  if (x5 <= 0x41c4f400) sum += 326;
                  else sum += 236;
                }
              } else {
                if (x4 <= 0x44864700) {
                  if (x3 <= 0x413e7800) sum += 461;
                  else sum += 543;
                } else {
                  if (x4 <= 0x44c12a00) sum += 400;
                  else sum += 290;
                }
              }
            } else {
              if (x3 <= 0x4135a800) {
                if (x5 <= 0x418ffc00) {
                  if ((uint32_t)x2 <= 0x44d79204u) sum += 485;
                  else sum += 545;
                } else {
                  if (x2 <= 0x450c6159) sum += 397;
                  else sum += 505;
                }
              } else {
                if ((uint32_t)x2 <= 0x44bcd93cu) {
                  if (x5 <= 0x4173d800) sum += 562;
                  else sum += 429;
                } else {
                  if (x1 <= 0x421f4641) sum += 566;
                  else sum += 644;
                }
              }
            }
          } else {
            if (x1 <= 0x42027659) {
              if (x2 <= 0x4503d40f) {
                if (x5 <= 0x41b17000) {
                  if (x1 <= 0x41d2d2a6) sum += 523;
                  else sum += 593;
                } else {
                  if ((uint32_t)x2 <= 0x4499dfa2u) sum += 285;
                  else sum += 473;
                }
              } else {
                if ((uint32_t)x3 <= 0x4159a800u) {
                  if ((uint32_t)x2 <= 0x450bcf2fu) sum += 503;
                  else sum += 613;
                } else {
                  if (x4 <= 0x44500200) sum += 721;
                  else sum += 621;
                }
              }
            } else {
              if ((uint32_t)x3 <= 0x41633800u) {
                if (x1 <= 0x421c8113) {
                  if ((uint32_t)x2 <= 0x44a41511u) sum += 484;
                  else sum += 614;
                } else {
                  if (x2 <= 0x450ec898) sum += 674;
                  else sum += 766;
                }
              } else {
                if ((uint32_t)x2 <= 0x44c13c00u) {
                  if (x5 <= 0x41979400) sum += 693;
                  else sum += 513;
                } else {
                  if (x5 <= 0x41930400) sum += 812;
                  else sum += 715;
                }
              }
            }
          }
        }
      } else {
        if (x3 <= 0x41c4bc00) {
          if (x1 <= 0x42053a25) {
            if (x3 <= 0x41a19c00) {
              if (x2 <= 0x44dee788) {
                if ((uint32_t)x4 <= 0x43d1c400u) {
                  if ((uint32_t)x2 <= 0x4484a380u) sum += 587;
                  else sum += 762;
                } else {
                  if (x3 <= 0x4197bc00) sum += 600;
                  else sum += 695;
                }
              } else {
                if (x4 <= 0x4497db00) {
                  if (x2 <= 0x450722cd) sum += 760;
                  else sum += 889;
                } else {
                  if ((uint32_t)x2 <= 0x44f8e432u) sum += 486;
                  else sum += 638;
                }
              }
            } else {
              if ((uint32_t)x2 <= 0x44a72529u) {
                if ((uint32_t)x4 <= 0x43bb8000u) {
                  if (x2 <= 0x44988ecf) sum += 813;
                  else sum += 1014;
                } else {
                  if (x4 <= 0x441b4600) sum += 730;
                  else sum += 561;
                }
              } else {
                if (x5 <= 0x41db2400) {
                  if ((uint32_t)x4 <= 0x44049e00u) sum += 1006;
                  else sum += 905;
                } else {
                  if (x3 <= 0x41b5bc00) sum += 729;
                  else sum += 872;
                }
              }
            }
          } else {
            if (x3 <= 0x41a90400) {
              if ((uint32_t)x2 <= 0x44cb7beeu) {
                if ((uint32_t)x1 <= 0x421550a5u) {
                  if ((uint32_t)x2 <= 0x44867560u) sum += 634;
                  else sum += 761;
                } else {
                  if ((uint32_t)x3 <= 0x4190f000u) sum += 769;
                  else sum += 922;
                }
              } else {
                if (x3 <= 0x4192e400) {
                  if (x5 <= 0x41cbf400) sum += 897;
                  else sum += 700;
                } else {
                  if (x5 <= 0x41aa4800) sum += 1035;
                  else sum += 891;
                }
              }
            } else {
              if ((uint32_t)x1 <= 0x4219589du) {
                if (x2 <= 0x44f9bbcd) {
                  if ((uint32_t)x3 <= 0x41b5ac00u) sum += 926;
                  else sum += 1043;
                } else {
                  if (x2 <= 0x45032fe2) sum += 1141;
                  else sum += 1294;
                }
              } else {
                if (x2 <= 0x44ec2794) {
                  if (x4 <= 0x43fe4c00) sum += 1150;
                  else sum += 1011;
                } else {
                  if (x3 <= 0x41bab400) sum += 1225;
                  else sum += 1378;
                }
              }
            }
          }
        } else {
          if (x1 <= 0x4208b0f4) {
            if ((uint32_t)x3 <= 0x41e20c00u) {
              if (x1 <= 0x41e1553e) {
                if ((uint32_t)x2 <= 0x44a7cd46u) {
                  if (x4 <= 0x4414d400) sum += 937;
                  else sum += 606;
                } else {
                  if (x5 <= 0x42050c00) sum += 1034;
                  else sum += 868;
                }
              } else {
                if (x2 <= 0x44c70b82) {
                  if ((uint32_t)x2 <= 0x447caee4u) sum += 832;
                  else sum += 1067;
                } else {
                  if (x4 <= 0x44457600) sum += 1276;
                  else sum += 1015;
                }
              }
            } else {
              if (x2 <= 0x44bd5ee7) {
                if ((uint32_t)x2 <= 0x4477b0aau) {
                  if (x4 <= 0x43985800) sum += 1117;
                  else sum += 867;
                } else {
                  if (x5 <= 0x41dab800) sum += 1225;
                  else sum += 1032;
                }
              } else {
                if ((uint32_t)x4 <= 0x44156a00u) {
                  if (x2 <= 0x44e1f79e) sum += 1390;
                  else sum += 1604;
                } else {
                  if (x2 <= 0x44ecd4a6) sum += 1207;
                  else sum += 1436;
                }
              }
            }
          } else {
            if (x3 <= 0x41f42400) {
              if ((uint32_t)x2 <= 0x44b3b18bu) {
                if ((uint32_t)x3 <= 0x41d08800u) {
                  if ((uint32_t)x4 <= 0x438dcc00u) sum += 1218;
                  else sum += 1061;
                } else {
                  if (x4 <= 0x43bd7400) sum += 1336;
                  else sum += 1163;
                }
              } else {
                if (x4 <= 0x44156a00) {
                  if (x3 <= 0x41e28c00) sum += 1391;
                  else sum += 1525;
                } else {
                  if (x1 <= 0x42212b2b) sum += 1175;
                  else sum += 1334;
                }
              }
            } else {
              if (x2 <= 0x44c9703f) {
                if (x5 <= 0x41aa1800) {
                  if ((uint32_t)x2 <= 0x447b2a58u) sum += 1456;
                  else sum += 1613;
                } else {
                  if ((uint32_t)x2 <= 0x449f3849u) sum += 1205;
                  else sum += 1502;
                }
              } else {
                if ((uint32_t)x4 <= 0x43e61400u) {
                  if ((uint32_t)x3 <= 0x41fb3000u) sum += 1631;
                  else sum += 1867;
                } else {
                  if ((uint32_t)x3 <= 0x42001400u) sum += 1451;
                  else sum += 1688;
                }
              }
            }
          }
        }
      }
    } else {
      if (x3 <= 0x42823500) {
        if (x3 <= 0x4242c200) {
          if (x1 <= 0x41ff9bc7) {
            if (x3 <= 0x422ea200) {
              if ((uint32_t)x2 <= 0x44a81daeu) {
                if ((uint32_t)x1 <= 0x41a468eau) {
                  if ((uint32_t)x2 <= 0x44698f46u) sum += 1090;
                  else sum += 1319;
                } else {
                  if (x3 <= 0x421e0a00) sum += 1346;
                  else sum += 1531;
                }
              } else {
                if ((uint32_t)x4 <= 0x43ef7400u) {
                  if (x1 <= 0x41e10b4b) sum += 1722;
                  else sum += 1941;
                } else {
                  if ((uint32_t)x4 <= 0x44202800u) sum += 1578;
                  else sum += 1443;
                }
              }
            } else {
              if ((uint32_t)x1 <= 0x419e5decu) {
                if (x2 <= 0x44b6be71) {
                  if ((uint32_t)x0 <= 0x3f96e225u) sum += 1434;
                  else sum += 1587;
                } else {
                  if (x4 <= 0x443ea000) sum += 1850;
                  else sum += 1466;
                }
              } else {
                if (x2 <= 0x44ac92bc) {
                  if (x4 <= 0x43c86400) sum += 1816;
                  else sum += 1555;
                } else {
                  if ((uint32_t)x4 <= 0x440f5c00u) sum += 2039;
                  else sum += 1819;
                }
              }
            }
          } else {
            if (x3 <= 0x422d5400) {
              if ((uint32_t)x2 <= 0x449868bfu) {
                if (x1 <= 0x421de119) {
                  if ((uint32_t)x2 <= 0x44761432u) sum += 1474;
                  else sum += 1682;
                } else {
                  if ((uint32_t)x2 <= 0x44446500u) sum += 1578;
                  else sum += 1784;
                }
              } else {
                if ((uint32_t)x1 <= 0x421a7361u) {
                  if (x3 <= 0x421bd600) sum += 1733;
                  else sum += 1916;
                } else {
                  if ((uint32_t)x3 <= 0x42178a00u) sum += 1892;
                  else sum += 2099;
                }
              }
            } else {
              if (x1 <= 0x421fa1ce) {
                if ((uint32_t)x0 <= 0x3f9a153au) {
                  if (x5 <= 0x4197d800) sum += 1941;
                  else sum += 1576;
                } else {
                  if (x5 <= 0x4202c400) sum += 2115;
                  else sum += 1820;
                }
              } else {
                if (x4 <= 0x43ec5400) {
                  if ((uint32_t)x2 <= 0x448599bfu) sum += 2127;
                  else sum += 2413;
                } else {
                  sum += 2023;
                }
              }
            }
          }
        } else {
          if (x1 <= 0x42065086) {
            if (x3 <= 0x42699c00) {
              if ((uint32_t)x2 <= 0x448fda6eu) {
                if ((uint32_t)x2 <= 0x444f10c5u) {
                  if (x1 <= 0x41d114a4) sum += 1486;
                  else sum += 1813;
                } else {
                  if ((uint32_t)x4 <= 0x4380e800u) sum += 2171;
                  else sum += 1811;
                }
              } else {
                if (x1 <= 0x41dfe8c4) {
                  if (x3 <= 0x42595a00) sum += 1901;
                  else sum += 2119;
                } else {
                  if ((uint32_t)x4 <= 0x43d9f800u) sum += 2437;
                  else sum += 2159;
                }
              }
            } else {
              if ((uint32_t)x2 <= 0x4488d003u) {
                if (x5 <= 0x41b07c00) {
                  if ((uint32_t)x2 <= 0x4459f0ecu) sum += 1957;
                  else sum += 2365;
                } else {
                  if ((uint32_t)x2 <= 0x447172ceu) sum += 1736;
                  else sum += 2000;
                }
              } else {
                if (x5 <= 0x42105c00) {
                  if (x1 <= 0x41e95cfe) sum += 2355;
                  else sum += 2678;
                } else {
                  if ((uint32_t)x2 <= 0x44b356ccu) sum += 1819;
                  else sum += 2154;
                }
              }
            }
          } else {
            if ((uint32_t)x3 <= 0x425bec00u) {
              if ((uint32_t)x1 <= 0x421c80f0u) {
                if ((uint32_t)x0 <= 0x3f98de5du) {
                  if ((uint32_t)x5 <= 0x418a1c00u) sum += 2070;
                  else sum += 1812;
                } else {
                  if (x5 <= 0x41d2b800) sum += 2488;
                  else sum += 2114;
                }
              } else {
                if (x2 <= 0x44c37560) {
                  if (x2 <= 0x449d4249) sum += 2385;
                  else sum += 2569;
                } else {
                  if ((uint32_t)x3 <= 0x424f4e00u) sum += 2718;
                  else sum += 2953;
                }
              }
            } else {
              if ((uint32_t)x1 <= 0x421d1300u) {
                if (x3 <= 0x4276ce00) {
                  if ((uint32_t)x2 <= 0x44717685u) sum += 2377;
                  else sum += 2618;
                } else {
                  if ((uint32_t)x0 <= 0x3fa78f29u) sum += 2541;
                  else sum += 2917;
                }
              } else {
                if (x2 <= 0x44b95a0f) {
                  if (x4 <= 0x43ad0c00) sum += 2902;
                  else sum += 2595;
                } else {
                  if (x5 <= 0x41e28400) sum += 3320;
                  else sum += 2837;
                }
              }
            }
          }
        }
      } else {
        if (x1 <= 0x42066f26) {
          if (x3 <= 0x42a39f00) {
            if ((uint32_t)x2 <= 0x447c4879u) {
              if (x1 <= 0x41eebac8) {
                if ((uint32_t)x2 <= 0x44437f98u) {
                  if ((uint32_t)x3 <= 0x428f4a00u) sum += 1805;
                  else sum += 2149;
                } else {
                  if (x5 <= 0x41ca2400) sum += 2430;
                  else sum += 1996;
                }
              } else {
                if ((uint32_t)x2 <= 0x444991f2u) {
                  sum += 2516;
                } else {
                  if (x4 <= 0x43834000) sum += 2998;
                  else sum += 2608;
                }
              }
            } else {
              if (x1 <= 0x41c3fbbb) {
                if (x5 <= 0x42188e00) {
                  if ((uint32_t)x3 <= 0x428b7400u) sum += 2409;
                  else sum += 2770;
                } else {
                  if ((uint32_t)x0 <= 0x3fec7082u) sum += 1927;
                  else sum += 2372;
                }
              } else {
                if (x3 <= 0x42908f00) {
                  if (x2 <= 0x44bcca7b) sum += 2722;
                  else sum += 3106;
                } else {
                  if (x1 <= 0x4200f721) sum += 3067;
                  else sum += 3466;
                }
              }
            }
          } else {
            if ((uint32_t)x2 <= 0x44835c13u) {
              if ((uint32_t)x1 <= 0x41b70813u) {
                if ((uint32_t)x2 <= 0x442d0456u) {
                  sum += 2181;
                } else {
                  if ((uint32_t)x3 <= 0x42b23200u) sum += 2586;
                  else sum += 2949;
                }
              } else {
                if (x4 <= 0x43998400) {
                  if ((uint32_t)x3 <= 0x42afb000u) sum += 2901;
                  else sum += 3252;
                } else {
                  if ((uint32_t)x5 <= 0x41c39c00u) sum += 2625;
                  else sum += 2907;
                }
              }
            } else {
              if (x1 <= 0x41d1dadd) {
                if (x3 <= 0x42b71200) {
                  if (x5 <= 0x42054200) sum += 3154;
                  else sum += 2833;
                } else {
                  if (x2 <= 0x44a8a571) sum += 3259;
                  else sum += 3672;
                }
              } else {
                if (x2 <= 0x44b3e49f) {
                  if (x4 <= 0x43f10400) sum += 3740;
                  else sum += 3166;
                } else {
                  sum += 4316;
                }
              }
            }
          }
        } else {
          if ((uint32_t)x3 <= 0x429b9a00u) {
            if ((uint32_t)x0 <= 0x3f8b189bu) {
              if ((uint32_t)x4 <= 0x432b1800u) {
                sum += 3259;
              } else {
                if ((uint32_t)x1 <= 0x42182b26u) {
                  sum += 2518;
                } else {
                  if ((uint32_t)x3 <= 0x428c4a00u) sum += 2733;
                  else sum += 2972;
                }
              }
            } else {
              if ((uint32_t)x3 <= 0x428ce400u) {
                if (x0 <= 0x3fcd20d9) {
                  if ((uint32_t)x4 <= 0x437f7800u) sum += 3455;
                  else sum += 2841;
                } else {
                  if ((uint32_t)x4 <= 0x43aca800u) sum += 3553;
                  else sum += 3161;
                }
              } else {
                if ((uint32_t)x5 <= 0x41958400u) {
                  if ((uint32_t)x4 <= 0x4356d800u) sum += 3954;
                  else sum += 3670;
                } else {
                  if ((uint32_t)x2 <= 0x448a74ffu) sum += 3003;
                  else sum += 3470;
                }
              }
            }
          } else {
            if (x3 <= 0x42b23000) {
              if ((uint32_t)x1 <= 0x42182f0du) {
                if (x2 <= 0x448de43f) {
                  if (x5 <= 0x419d8000) sum += 3402;
                  else sum += 3043;
                } else {
                  if ((uint32_t)x4 <= 0x43b6d000u) sum += 3989;
                  else sum += 3360;
                }
              } else {
                if (x2 <= 0x448d9e65) {
                  if (x4 <= 0x437eb000) sum += 3949;
                  else sum += 3336;
                } else {
                  if (x4 <= 0x43ad0c00) sum += 4362;
                  else sum += 3990;
                }
              }
            } else {
              if ((uint32_t)x1 <= 0x421e29b8u) {
                if ((uint32_t)x2 <= 0x4469ff33u) {
                  sum += 3601;
                } else {
                  if ((uint32_t)x4 <= 0x4398bc00u) sum += 4457;
                  else sum += 3961;
                }
              } else {
                if (x2 <= 0x448def8e) {
                  if (x1 <= 0x422fb8d6) sum += 4243;
                  else sum += 4710;
                } else {
                  if ((uint32_t)x5 <= 0x41afb000u) sum += 5334;
                  else sum += 4613;
                }
              }
            }
          }
        }
      }
    }
    (void)x;
    return sum;
}

SK_SHARED int32_t muon_rf_trees1_part2(const int32_t *x)
{
    const int32_t x0 = x[0];
    const int32_t x1 = x[1];
    const int32_t x2 = x[2];
    const int32_t x3 = x[3];
    const int32_t x4 = x[4];
    const int32_t x5 = x[5];
    int32_t sum = 0;
    if (x3 <= 0x420f0a00) {
      if (x3 <= 0x4181ac00) {
        if (x3 <= 0x411e0800) {
          if (x3 <= 0x40e0d000) {
            if (x5 <= 0x416b0800) {
              if (x3 <= 0x40bc9000) {
                if (x1 <= 0x420abad4) {
                  if (x2 <= 0x451827e0) sum += 161;
                  else sum += 203;
                } else {
                  if (x2 <= 0x451c277c) sum += 210;
                  else sum += 253;
                }
              } else {
                if ((uint32_t)x1 <= 0x41ff72b5u) {
                  if (x2 <= 0x45216ec5) sum += 217;
                  else sum += 269;
                } else {
                  if (x2 <= 0x45311ed6) sum += 272;
                  else sum += 332;
                }
              }
            } else {
              if ((uint32_t)x3 <= 0x40bc9000u) {
                if (x5 <= 0x41a65400) {
                  if ((uint32_t)x2 <= 0x44d96492u) sum += 54;
                  else sum += 116;
                } else {
                  sum += 0;
                }
              } else {
                if (x5 <= 0x419c3400) {
                  if (x2 <= 0x4512ab58) sum += 155;
                  else sum += 223;
                } else {
                  if (x5 <= 0x41b78800) sum += 100;
                  else sum += 15;
                }
              }
            }
          } else {
            if (x1 <= 0x42062d09) {
              if (x2 <= 0x45158109) {
                if (x5 <= 0x4177e800) {
                  if (x3 <= 0x4102f800) sum += 277;
                  else sum += 334;
                } else {
                  if ((uint32_t)x3 <= 0x4102d000u) sum += 192;
                  else sum += 271;
                }
              } else {
                if (x3 <= 0x4109e800) {
                  if (x5 <= 0x419eb800) sum += 328;
                  else sum += 195;
                } else {
                  if ((uint32_t)x4 <= 0x440e9400u) sum += 470;
                  else sum += 401;
                }
              }
            } else {
              if ((uint32_t)x3 <= 0x41036800u) {
                if (x5 <= 0x4184ec00) {
                  if ((uint32_t)x2 <= 0x450077e9u) sum += 324;
                  else sum += 372;
                } else {
                  if (x2 <= 0x4517cf69) sum += 211;
                  else sum += 334;
                }
              } else {
                if (x5 <= 0x4176f000) {
                  if (x2 <= 0x452a4ece) sum += 418;
                  else sum += 509;
                } else {
                  if (x2 <= 0x45123baf) sum += 315;
                  else sum += 415;
                }
              }
            }
          }
        } else {
          if (x3 <= 0x41504800) {
            if (x1 <= 0x420821d1) {
              if (x2 <= 0x4513ff2c) {
                if ((uint32_t)x3 <= 0x4131d800u) {
                  if (x5 <= 0x41a3b000) sum += 378;
                  else sum += 296;
                } else {
                  if (x5 <= 0x41a7c400) sum += 454;
                  else sum += 362;
                }
              } else {
                if (x4 <= 0x448b5b00) {
                  if (x3 <= 0x412f7800) sum += 502;
                  else sum += 584;
                } else {
                  if (x4 <= 0x44c70600) sum += 461;
                  else sum += 336;
                }
              }
            } else {
              if (x5 <= 0x418ffc00) {
                if (x3 <= 0x4135a800) {
                  if ((uint32_t)x2 <= 0x44bf7106u) sum += 454;
                  else sum += 534;
                } else {
                  if (x2 <= 0x44fd33cd) sum += 553;
                  else sum += 635;
                }
              } else {
                if ((uint32_t)x3 <= 0x41318800u) {
                  if (x2 <= 0x4501e291) sum += 353;
                  else sum += 422;
                } else {
                  if (x5 <= 0x41bec400) sum += 508;
                  else sum += 346;
                }
              }
            }
          } else {
            if (x1 <= 0x420077c0) {
              if (x2 <= 0x4502b42f) {
                if (x5 <= 0x41c31800) {
                  if (x3 <= 0x416d5000) sum += 498;
                  else sum += 573;
                } else {
                  if ((uint32_t)x2 <= 0x44a7b054u) sum += 241;
                  else sum += 419;
                }
              } else {
                if (x4 <= 0x44996b00) {
                  if ((uint32_t)x3 <= 0x41649800u) sum += 584;
                  else sum += 679;
                } else {
                  if ((uint32_t)x3 <= 0x4163f000u) sum += 415;
                  else sum += 533;
                }
              }
            } else {
              if (x2 <= 0x45057c56) {
                if (x5 <= 0x4197e400) {
                  if ((uint32_t)x2 <= 0x44a3b95cu) sum += 610;
                  else sum += 704;
                } else {
                  if ((uint32_t)x2 <= 0x44af154au) sum += 420;
                  else sum += 604;
                }
              } else {
                if (x3 <= 0x4170d000) {
                  if ((uint32_t)x2 <= 0x45106865u) sum += 669;
                  else sum += 773;
                } else {
                  if ((uint32_t)x4 <= 0x43cfd000u) sum += 927;
                  else sum += 833;
                }
              }
            }
          }
        }
      } else {
        if (x3 <= 0x41c51c00) {
          if ((uint32_t)x1 <= 0x42000fa0u) {
            if (x3 <= 0x41a61c00) {
              if (x2 <= 0x44e1f696) {
                if (x5 <= 0x41c77000) {
                  if ((uint32_t)x3 <= 0x418ae800u) sum += 590;
                  else sum += 694;
                } else {
                  if (x5 <= 0x42034200) sum += 567;
                  else sum += 417;
                }
              } else {
                if (x5 <= 0x41d9e000) {
                  if ((uint32_t)x5 <= 0x41462800u) sum += 525;
                  else sum += 774;
                } else {
                  if ((uint32_t)x4 <= 0x444e7200u) sum += 759;
                  else sum += 580;
                }
              }
            } else {
              if ((uint32_t)x2 <= 0x44c1b360u) {
                if ((uint32_t)x1 <= 0x4187c9f0u) {
                  if ((uint32_t)x2 <= 0x44843344u) sum += 621;
                  else sum += 727;
                } else {
                  if (x5 <= 0x41c96000) sum += 837;
                  else sum += 706;
                }
              } else {
                if (x4 <= 0x44398c00) {
                  if (x2 <= 0x44ec4ffa) sum += 929;
                  else sum += 1040;
                } else {
                  if ((uint32_t)x2 <= 0x44dfd61bu) sum += 718;
                  else sum += 878;
                }
              }
            }
          } else {
            if (x3 <= 0x41a74c00) {
              if (x3 <= 0x4193cc00) {
                if (x2 <= 0x44f5569c) {
                  if (x5 <= 0x418cb000) sum += 805;
                  else sum += 701;
                } else {
                  if (x1 <= 0x421dec38) sum += 820;
                  else sum += 968;
                }
              } else {
                if (x1 <= 0x4222ab92) {
                  if ((uint32_t)x2 <= 0x44b58c0cu) sum += 789;
                  else sum += 905;
                } else {
                  if ((uint32_t)x2 <= 0x4499933bu) sum += 855;
                  else sum += 1017;
                }
              }
            } else {
              if (x1 <= 0x421e328b) {
                if (x2 <= 0x4503c360) {
                  if ((uint32_t)x3 <= 0x41b1bc00u) sum += 923;
                  else sum += 1048;
                } else {
                  if ((uint32_t)x2 <= 0x4507fe09u) sum += 1175;
                  else sum += 1312;
                }
              } else {
                if (x2 <= 0x44fb6a0d) {
                  if ((uint32_t)x3 <= 0x41b37800u) sum += 1069;
                  else sum += 1173;
                } else {
                  if (x4 <= 0x44098000) sum += 1360;
                  else sum += 1217;
                }
              }
            }
          }
        } else {
          if ((uint32_t)x1 <= 0x41f1d679u) {
            if ((uint32_t)x3 <= 0x41e25000u) {
              if (x2 <= 0x44e436a5) {
                if (x1 <= 0x41bb6246) {
                  if (x5 <= 0x42064a00) sum += 913;
                  else sum += 701;
                } else {
                  if ((uint32_t)x2 <= 0x447c2928u) sum += 825;
                  else sum += 1036;
                }
              } else {
                if (x4 <= 0x446ac400) {
                  if (x3 <= 0x41da3c00) sum += 1129;
                  else sum += 1286;
                } else {
                  sum += 937;
                }
              }
            } else {
              if (x2 <= 0x44be8790) {
                if ((uint32_t)x1 <= 0x4154fbebu) {
                  if (x5 <= 0x41f61800) sum += 1018;
                  else sum += 808;
                } else {
                  if ((uint32_t)x2 <= 0x4466df7cu) sum += 999;
                  else sum += 1161;
                }
              } else {
                if ((uint32_t)x4 <= 0x4417c200u) {
                  if ((uint32_t)x3 <= 0x41f74800u) sum += 1283;
                  else sum += 1446;
                } else {
                  if (x2 <= 0x44e51c00) sum += 1161;
                  else sum += 1316;
                }
              }
            }
          } else {
            if (x3 <= 0x41f67800) {
              if (x1 <= 0x421c80f0) {
                if ((uint32_t)x2 <= 0x44a1fb7fu) {
                  if (x4 <= 0x43b1bc00) sum += 1149;
                  else sum += 948;
                } else {
                  if ((uint32_t)x4 <= 0x43dd7c00u) sum += 1380;
                  else sum += 1182;
                }
              } else {
                if ((uint32_t)x3 <= 0x41da5400u) {
                  if ((uint32_t)x2 <= 0x4492da0bu) sum += 1122;
                  else sum += 1340;
                } else {
                  if (x2 <= 0x44d1b19e) sum += 1388;
                  else sum += 1523;
                }
              }
            } else {
              if (x1 <= 0x421950e4) {
                if (x2 <= 0x44d9f0f6) {
                  if (x4 <= 0x4413da00) sum += 1435;
                  else sum += 1148;
                } else {
                  if (x5 <= 0x41e41c00) sum += 1643;
                  else sum += 1441;
                }
              } else {
                if (x3 <= 0x42076400) {
                  if ((uint32_t)x2 <= 0x449f1aceu) sum += 1406;
                  else sum += 1642;
                } else {
                  if (x5 <= 0x41aa2c00) sum += 1827;
                  else sum += 1614;
                }
              }
            }
          }
        }
      }
    } else {
      if (x3 <= 0x42780e00) {
        if (x3 <= 0x423f2c00) {
          if (x1 <= 0x41ff9ea2) {
            if (x3 <= 0x422ee200) {
              if ((uint32_t)x2 <= 0x4488bbb7u) {
                if (x4 <= 0x43cd1400) {
                  if ((uint32_t)x1 <= 0x411e7bbeu) sum += 1051;
                  else sum += 1353;
                } else {
                  sum += 1014;
                }
              } else {
                if (x1 <= 0x41d69ed8) {
                  if (x3 <= 0x4223a400) sum += 1392;
                  else sum += 1542;
                } else {
                  if (x3 <= 0x421e7600) sum += 1561;
                  else sum += 1740;
                }
              }
            } else {
              if ((uint32_t)x1 <= 0x419e2a4du) {
                if (x2 <= 0x44a1b342) {
                  if ((uint32_t)x1 <= 0x413b54d9u) sum += 1247;
                  else sum += 1458;
                } else {
                  if ((uint32_t)x3 <= 0x4231fa00u) sum += 1517;
                  else sum += 1753;
                }
              } else {
                if (x2 <= 0x44ac893d) {
                  if ((uint32_t)x4 <= 0x43aa5000u) sum += 1806;
                  else sum += 1590;
                } else {
                  if (x4 <= 0x4410ba00) sum += 2025;
                  else sum += 1710;
                }
              }
            }
          } else {
            if (x3 <= 0x422d8400) {
              if ((uint32_t)x2 <= 0x448c0f34u) {
                if (x4 <= 0x43793800) {
                  if (x2 <= 0x446604c4) sum += 1657;
                  else sum += 1921;
                } else {
                  if ((uint32_t)x1 <= 0x42149bbdu) sum += 1314;
                  else sum += 1632;
                }
              } else {
                if ((uint32_t)x4 <= 0x43b34c00u) {
                  if (x2 <= 0x44d6f8b2) sum += 2024;
                  else sum += 2297;
                } else {
                  if ((uint32_t)x3 <= 0x421a6c00u) sum += 1694;
                  else sum += 1931;
                }
              }
            } else {
              if (x1 <= 0x421eb683) {
                if ((uint32_t)x2 <= 0x44a2514bu) {
                  if ((uint32_t)x5 <= 0x41820800u) sum += 1997;
                  else sum += 1738;
                } else {
                  if (x5 <= 0x41ff0c00) sum += 2149;
                  else sum += 1741;
                }
              } else {
                if ((uint32_t)x2 <= 0x448c442eu) {
                  if (x4 <= 0x43610000) sum += 2153;
                  else sum += 1874;
                } else {
                  if ((uint32_t)x5 <= 0x41a77800u) sum += 2483;
                  else sum += 2159;
                }
              }
            }
          }
        } else {
          if (x1 <= 0x42071a01) {
            if (x3 <= 0x42699a00) {
              if (x1 <= 0x41d44394) {
                if ((uint32_t)x2 <= 0x449152e9u) {
                  if (x0 <= 0x3fa8def6) sum += 1725;
                  else sum += 1415;
                } else {
                  if ((uint32_t)x3 <= 0x42509600u) sum += 1791;
                  else sum += 1989;
                }
              } else {
                if ((uint32_t)x0 <= 0x3f905b6au) {
                  if ((uint32_t)x3 <= 0x424c4e00u) sum += 1609;
                  else sum += 1881;
                } else {
                  if ((uint32_t)x4 <= 0x43d99400u) sum += 2298;
                  else sum += 2045;
                }
              }
            } else {
              if ((uint32_t)x2 <= 0x44871eb4u) {
                if ((uint32_t)x1 <= 0x41b5b710u) {
                  sum += 1792;
                } else {
                  if ((uint32_t)x2 <= 0x4452b05cu) sum += 2071;
                  else sum += 2278;
                }
              } else {
                if (x2 <= 0x44c3c18c) {
                  if (x4 <= 0x44059800) sum += 2454;
                  else sum += 2154;
                } else {
                  sum += 2670;
                }
              }
            }
          } else {
            if ((uint32_t)x3 <= 0x42560000u) {
              if (x1 <= 0x42229cac) {
                if ((uint32_t)x2 <= 0x4469eff3u) {
                  if (x5 <= 0x41828800) sum += 2124;
                  else sum += 1701;
                } else {
                  if (x4 <= 0x43fd2000) sum += 2372;
                  else sum += 2109;
                }
              } else {
                if ((uint32_t)x2 <= 0x44846973u) {
                  if ((uint32_t)x4 <= 0x434be800u) sum += 2556;
                  else sum += 2204;
                } else {
                  if ((uint32_t)x4 <= 0x439efc00u) sum += 2723;
                  else sum += 2455;
                }
              }
            } else {
              if ((uint32_t)x2 <= 0x443bafb7u) {
                sum += 2156;
              } else {
                if (x1 <= 0x4221fffb) {
                  if ((uint32_t)x3 <= 0x42663e00u) sum += 2495;
                  else sum += 2679;
                } else {
                  if (x3 <= 0x42694e00) sum += 2715;
                  else sum += 2973;
                }
              }
            }
          }
        }
      } else {
        if (x1 <= 0x42047b67) {
          if (x3 <= 0x42a39f00) {
            if ((uint32_t)x2 <= 0x4485d5c3u) {
              if (x3 <= 0x42919800) {
                if (x4 <= 0x43ba5400) {
                  if (x2 <= 0x445f6917) sum += 2023;
                  else sum += 2386;
                } else {
                  sum += 1757;
                }
              } else {
                if (x1 <= 0x41c943f1) {
                  if ((uint32_t)x0 <= 0x3f5c87d0u) sum += 2184;
                  else sum += 2423;
                } else {
                  if ((uint32_t)x2 <= 0x444ccb0au) sum += 2542;
                  else sum += 2863;
                }
              }
            } else {
              if (x3 <= 0x42926d00) {
                if (x4 <= 0x43fcbc00) {
                  if (x2 <= 0x44ab60fb) sum += 2600;
                  else sum += 2984;
                } else {
                  if ((uint32_t)x2 <= 0x44a79ac3u) sum += 2020;
                  else sum += 2494;
                }
              } else {
                if (x1 <= 0x41bb6790) {
                  if ((uint32_t)x1 <= 0x41648456u) sum += 2553;
                  else sum += 2816;
                } else {
                  if (x4 <= 0x44050200) sum += 3237;
                  else sum += 2748;
                }
              }
            }
          } else {
            if ((uint32_t)x2 <= 0x44830a26u) {
              if (x1 <= 0x41c5e971) {
                if (x2 <= 0x445a2d27) {
                  if ((uint32_t)x1 <= 0x41513f92u) sum += 2285;
                  else sum += 2658;
                } else {
                  if ((uint32_t)x4 <= 0x43927c00u) sum += 3193;
                  else sum += 2757;
                }
              } else {
                if (x4 <= 0x43a0f000) {
                  if (x2 <= 0x44674a9b) sum += 3034;
                  else sum += 3495;
                } else {
                  sum += 2640;
                }
              }
            } else {
              if (x1 <= 0x41e1c6c6) {
                if ((uint32_t)x3 <= 0x42b0a600u) {
                  if ((uint32_t)x4 <= 0x43d5ac00u) sum += 3345;
                  else sum += 2873;
                } else {
                  if (x2 <= 0x44a6d30d) sum += 3239;
                  else sum += 3581;
                }
              } else {
                if ((uint32_t)x3 <= 0x42ab1000u) {
                  sum += 3422;
                } else {
                  if (x4 <= 0x43f03c00) sum += 3947;
                  else sum += 3470;
                }
              }
            }
          }
        } else {
          if (x3 <= 0x429f9500) {
            if (x3 <= 0x428f9600) {
              if (x2 <= 0x44a3e587) {
                if ((uint32_t)x1 <= 0x421cd886u) {
                  if ((uint32_t)x2 <= 0x444e8457u) sum += 2439;
                  else sum += 2731;
                } else {
                  if ((uint32_t)x2 <= 0x4464a4f5u) sum += 2856;
                  else sum += 3104;
                }
              } else {
                if (x4 <= 0x43eb8c00) {
                  if ((uint32_t)x3 <= 0x4283b300u) sum += 3233;
                  else sum += 3463;
                } else {
                  if (x1 <= 0x42157c9f) sum += 2760;
                  else sum += 3162;
                }
              }
            } else {
              if (x1 <= 0x4222a2b5) {
                if ((uint32_t)x2 <= 0x4487a454u) {
                  if (x4 <= 0x437a0000) sum += 3181;
                  else sum += 2654;
                } else {
                  if ((uint32_t)x4 <= 0x43b73400u) sum += 3647;
                  else sum += 3155;
                }
              } else {
                if ((uint32_t)x2 <= 0x44700b17u) {
                  if (x1 <= 0x422e596d) sum += 3106;
                  else sum += 3596;
                } else {
                  if (x4 <= 0x43af6400) sum += 3841;
                  else sum += 3424;
                }
              }
            }
          } else {
            if ((uint32_t)x3 <= 0x42b13700u) {
              if (x2 <= 0x448fd119) {
                if ((uint32_t)x1 <= 0x42205571u) {
                  if ((uint32_t)x4 <= 0x43435000u) sum += 3424;
                  else sum += 3146;
                } else {
                  if ((uint32_t)x2 <= 0x444664a7u) sum += 3560;
                  else sum += 3898;
                }
              } else {
                if ((uint32_t)x5 <= 0x41b0dc00u) {
                  sum += 4560;
                } else {
                  if (x5 <= 0x41da3000) sum += 3948;
                  else sum += 3626;
                }
              }
            } else {
              if (x1 <= 0x422ec520) {
                if (x2 <= 0x44a7891a) {
                  if ((uint32_t)x2 <= 0x4437e867u) sum += 3516;
                  else sum += 4064;
                } else {
                  if ((uint32_t)x4 <= 0x43c4e000u) sum += 4989;
                  else sum += 4300;
                }
              } else {
                if ((uint32_t)x0 <= 0x3fb66f72u) sum += 4474;
                else sum += 5082;
              }
            }
          }
        }
      }
    }
    if (x3 <= 0x420f0200) {
      if (x3 <= 0x4182a400) {
        if (x3 <= 0x411bb800) {
          if (x3 <= 0x40e41000) {
            if (x5 <= 0x416ff800) {
              if (x3 <= 0x40bd9000) {
                if ((uint32_t)x1 <= 0x41ee50dfu) {
                  if (x2 <= 0x45285d3b) sum += 164;
                  else sum += 208;
                } else {
                  if (x2 <= 0x4513fd3b) sum += 204;
                  else sum += 250;
                }
              } else {
                if (x1 <= 0x4208672d) {
                  if (x2 <= 0x4510924e) sum += 220;
                  else sum += 270;
                } else {
                  if (x2 <= 0x45324dd6) sum += 283;
                  else sum += 344;
                }
              }
            } else {
              if ((uint32_t)x3 <= 0x40bce000u) {
                if (x5 <= 0x418cb400) {
                  if ((uint32_t)x2 <= 0x44f8fc64u) sum += 82;
                  else sum += 142;
                } else {
                  if (x5 <= 0x41a78800) sum += 68;
                  else sum += 0;
                }
              } else {
                if (x2 <= 0x450e5c01) {
                  if (x5 <= 0x41926400) sum += 166;
                  else sum += 88;
                } else {
                  if (x2 <= 0x452754cb) sum += 195;
                  else sum += 261;
                }
              }
            }
          } else {
            if ((uint32_t)x1 <= 0x41fc8b8fu) {
              if (x2 <= 0x451861b7) {
                if (x5 <= 0x4192cc00) {
                  if (x3 <= 0x4104c800) sum += 268;
                  else sum += 326;
                } else {
                  if ((uint32_t)x2 <= 0x44cb4021u) sum += 158;
                  else sum += 237;
                }
              } else {
                if (x3 <= 0x4106e800) {
                  if (x2 <= 0x452dac1a) sum += 307;
                  else sum += 374;
                } else {
                  if ((uint32_t)x2 <= 0x45200838u) sum += 362;
                  else sum += 442;
                }
              }
            } else {
              if ((uint32_t)x3 <= 0x40fd1000u) {
                if (x2 <= 0x45115050) {
                  if (x5 <= 0x41829c00) sum += 317;
                  else sum += 224;
                } else {
                  if (x5 <= 0x413e2800) sum += 393;
                  else sum += 335;
                }
              } else {
                if (x5 <= 0x41763000) {
                  if (x2 <= 0x452528d8) sum += 404;
                  else sum += 479;
                } else {
                  if (x2 <= 0x450c1c84) sum += 312;
                  else sum += 399;
                }
              }
            }
          }
        } else {
          if (x3 <= 0x41574800) {
            if (x1 <= 0x4201931e) {
              if ((uint32_t)x3 <= 0x4133a800u) {
                if (x2 <= 0x451ff3ce) {
                  if (x5 <= 0x41b9fc00) sum += 378;
                  else sum += 260;
                } else {
                  if (x3 <= 0x4129e000) sum += 488;
                  else sum += 582;
                }
              } else {
                if (x5 <= 0x41a1e800) {
                  if ((uint32_t)x2 <= 0x44b12f72u) sum += 417;
                  else sum += 499;
                } else {
                  if (x2 <= 0x45027521) sum += 360;
                  else sum += 467;
                }
              }
            } else {
              if ((uint32_t)x3 <= 0x4131b800u) {
                if (x2 <= 0x450e4da3) {
                  if (x5 <= 0x4177d800) sum += 492;
                  else sum += 413;
                } else {
                  if (x4 <= 0x44412a00) sum += 573;
                  else sum += 484;
                }
              } else {
                if (x2 <= 0x45089e99) {
                  if (x5 <= 0x417be800) sum += 574;
                  else sum += 495;
                } else {
                  if (x1 <= 0x422618ec) sum += 603;
                  else sum += 707;
                }
              }
            }
          } else {
            if (x1 <= 0x4204a254) {
              if (x2 <= 0x4502f7b2) {
                if (x5 <= 0x41b18400) {
                  if ((uint32_t)x2 <= 0x44932ee7u) sum += 472;
                  else sum += 579;
                } else {
                  if (x5 <= 0x41ee2400) sum += 481;
                  else sum += 343;
                }
              } else {
                if (x2 <= 0x45115da8) {
                  if ((uint32_t)x4 <= 0x44363a00u) sum += 683;
                  else sum += 574;
                } else {
                  if (x3 <= 0x41786800) sum += 704;
                  else sum += 811;
                }
              }
            } else {
              if (x5 <= 0x41a4e800) {
                if ((uint32_t)x2 <= 0x44a3b95cu) {
                  if (x4 <= 0x438d0400) sum += 696;
                  else sum += 580;
                } else {
                  if ((uint32_t)x3 <= 0x416ba800u) sum += 712;
                  else sum += 786;
                }
              } else {
                if ((uint32_t)x2 <= 0x44e50c51u) {
                  if ((uint32_t)x3 <= 0x4164e000u) sum += 446;
                  else sum += 561;
                } else {
                  if ((uint32_t)x3 <= 0x4165f800u) sum += 532;
                  else sum += 702;
                }
              }
            }
          }
        }
      } else {
        if (x3 <= 0x41c4bc00) {
          if (x1 <= 0x42022c07) {
            if (x3 <= 0x41a99c00) {
              if (x2 <= 0x44de78a8) {
                if (x5 <= 0x41c0c000) {
                  if (x3 <= 0x41994400) sum += 659;
                  else sum += 755;
                } else {
                  if (x2 <= 0x44c48d7b) sum += 542;
                  else sum += 628;
                }
              } else {
                if ((uint32_t)x4 <= 0x44344600u) {
                  if (x3 <= 0x4199a800) sum += 777;
                  else sum += 930;
                } else {
                  if (x2 <= 0x4505ffcc) sum += 684;
                  else sum += 827;
                }
              }
            } else {
              if (x2 <= 0x44f503df) {
                if (x5 <= 0x41df8000) {
                  if ((uint32_t)x2 <= 0x44a72529u) sum += 815;
                  else sum += 919;
                } else {
                  if ((uint32_t)x2 <= 0x44b6ee70u) sum += 644;
                  else sum += 780;
                }
              } else {
                if (x2 <= 0x4500b57b) {
                  if ((uint32_t)x3 <= 0x41b5f400u) sum += 852;
                  else sum += 1087;
                } else {
                  if (x5 <= 0x41d04800) sum += 1140;
                  else sum += 1090;
                }
              }
            }
          } else {
            if (x3 <= 0x41a8a400) {
              if ((uint32_t)x2 <= 0x4499cbcfu) {
                if ((uint32_t)x5 <= 0x41636000u) {
                  if ((uint32_t)x1 <= 0x421e415du) sum += 755;
                  else sum += 898;
                } else {
                  if ((uint32_t)x3 <= 0x4192fc00u) sum += 646;
                  else sum += 763;
                }
              } else {
                if (x3 <= 0x419a4400) {
                  if (x4 <= 0x4429ba00) sum += 887;
                  else sum += 741;
                } else {
                  if (x5 <= 0x41c0d000) sum += 999;
                  else sum += 832;
                }
              }
            } else {
              if (x1 <= 0x421e36cf) {
                if (x2 <= 0x45048cec) {
                  if (x5 <= 0x41b78400) sum += 1059;
                  else sum += 936;
                } else {
                  sum += 1283;
                }
              } else {
                if ((uint32_t)x2 <= 0x44963b96u) {
                  if (x3 <= 0x41b98400) sum += 956;
                  else sum += 1189;
                } else {
                  if ((uint32_t)x4 <= 0x43b4dc00u) sum += 1282;
                  else sum += 1136;
                }
              }
            }
          }
        } else {
          if ((uint32_t)x1 <= 0x41fd2cdfu) {
            if ((uint32_t)x3 <= 0x41e24400u) {
              if ((uint32_t)x2 <= 0x44a5fcebu) {
                if (x4 <= 0x43d1c400) {
                  if (x2 <= 0x448d3f49) sum += 878;
                  else sum += 1040;
                } else {
                  if ((uint32_t)x5 <= 0x41b03800u) sum += 858;
                  else sum += 708;
                }
              } else {
                if (x4 <= 0x4428c000) {
                  if (x2 <= 0x44e06522) sum += 1059;
                  else sum += 1199;
                } else {
                  if (x2 <= 0x44e6595c) sum += 868;
                  else sum += 1052;
                }
              }
            } else {
              if (x2 <= 0x44bd5c8e) {
                if ((uint32_t)x1 <= 0x414b5f63u) {
                  if ((uint32_t)x2 <= 0x449b67d0u) sum += 899;
                  else sum += 1063;
                } else {
                  if (x3 <= 0x42080a00) sum += 1114;
                  else sum += 1272;
                }
              } else {
                if (x4 <= 0x44674000) {
                  if ((uint32_t)x3 <= 0x41fb4000u) sum += 1234;
                  else sum += 1377;
                } else {
                  if (x2 <= 0x44df5af3) sum += 964;
                  else sum += 1094;
                }
              }
            }
          } else {
            if (x3 <= 0x41f42400) {
              if (x1 <= 0x421fed5a) {
                if ((uint32_t)x3 <= 0x41d9f000u) {
                  if ((uint32_t)x2 <= 0x44918bd6u) sum += 965;
                  else sum += 1181;
                } else {
                  if (x2 <= 0x44da5dea) sum += 1227;
                  else sum += 1371;
                }
              } else {
                if ((uint32_t)x2 <= 0x4491294du) {
                  if (x5 <= 0x418cdc00) sum += 1288;
                  else sum += 1104;
                } else {
                  if (x5 <= 0x41bfe000) sum += 1454;
                  else sum += 1275;
                }
              }
            } else {
              if (x2 <= 0x44da9c9c) {
                if ((uint32_t)x1 <= 0x421b3518u) {
                  if (x4 <= 0x44172c00) sum += 1436;
                  else sum += 1235;
                } else {
                  if (x3 <= 0x42077600) sum += 1534;
                  else sum += 1693;
                }
              } else {
                if ((uint32_t)x3 <= 0x42001400u) {
                  if ((uint32_t)x4 <= 0x43f10400u) sum += 1706;
                  else sum += 1504;
                } else {
                  if (x1 <= 0x422a2072) sum += 1715;
                  else sum += 1939;
                }
              }
            }
          }
        }
      }
    } else {
      if (x3 <= 0x4281a100) {
        if (x3 <= 0x4242d800) {
          if (x1 <= 0x42093a01) {
            if (x3 <= 0x4229f200) {
              if (x1 <= 0x41d65ab9) {
                if ((uint32_t)x2 <= 0x448f9d03u) {
                  if (x4 <= 0x43da5c00) sum += 1244;
                  else sum += 1043;
                } else {
                  if ((uint32_t)x1 <= 0x41328434u) sum += 1284;
                  else sum += 1482;
                }
              } else {
                if ((uint32_t)x2 <= 0x4489590bu) {
                  if ((uint32_t)x4 <= 0x43793800u) sum += 1566;
                  else sum += 1332;
                } else {
                  if ((uint32_t)x3 <= 0x421a8000u) sum += 1553;
                  else sum += 1740;
                }
              }
            } else {
              if ((uint32_t)x1 <= 0x41b180a3u) {
                if ((uint32_t)x2 <= 0x4473909du) {
                  if (x4 <= 0x4391b400) sum += 1515;
                  else sum += 1196;
                } else {
                  if ((uint32_t)x3 <= 0x4233b400u) sum += 1522;
                  else sum += 1701;
                }
              } else {
                if (x2 <= 0x44ac92bc) {
                  if (x3 <= 0x42387c00) sum += 1630;
                  else sum += 1812;
                } else {
                  if ((uint32_t)x4 <= 0x4402dc00u) sum += 2139;
                  else sum += 1784;
                }
              }
            }
          } else {
            if (x3 <= 0x422d7e00) {
              if (x2 <= 0x44ad1cce) {
                if ((uint32_t)x1 <= 0x421ff806u) {
                  if ((uint32_t)x2 <= 0x447d2e91u) sum += 1534;
                  else sum += 1707;
                } else {
                  if ((uint32_t)x2 <= 0x4481ffbeu) sum += 1724;
                  else sum += 1884;
                }
              } else {
                if (x4 <= 0x43f42400) {
                  if (x1 <= 0x4226dd13) sum += 1976;
                  else sum += 2153;
                } else {
                  if ((uint32_t)x3 <= 0x42178000u) sum += 1700;
                  else sum += 1883;
                }
              }
            } else {
              if ((uint32_t)x1 <= 0x421e929du) {
                if ((uint32_t)x2 <= 0x44a1e444u) {
                  if (x5 <= 0x41b17000) sum += 1947;
                  else sum += 1616;
                } else {
                  if (x3 <= 0x423acc00) sum += 2049;
                  else sum += 2285;
                }
              } else {
                if (x5 <= 0x41d87400) {
                  if ((uint32_t)x0 <= 0x3f9b1472u) sum += 2116;
                  else sum += 2371;
                } else {
                  sum += 1901;
                }
              }
            }
          }
        } else {
          if (x1 <= 0x4201f080) {
            if ((uint32_t)x3 <= 0x425bd400u) {
              if (x1 <= 0x41e4cde0) {
                if ((uint32_t)x2 <= 0x44972472u) {
                  if ((uint32_t)x1 <= 0x4164fc6du) sum += 1486;
                  else sum += 1707;
                } else {
                  if (x2 <= 0x44c988a2) sum += 1863;
                  else sum += 2103;
                }
              } else {
                if (x1 <= 0x41f7a7ff) {
                  if ((uint32_t)x2 <= 0x449b644eu) sum += 2080;
                  else sum += 2296;
                } else {
                  if (x4 <= 0x43ed8000) sum += 2028;
                  else sum += 1771;
                }
              }
            } else {
              if ((uint32_t)x2 <= 0x4461cd7eu) {
                if ((uint32_t)x4 <= 0x4348c800u) {
                  sum += 2233;
                } else {
                  if ((uint32_t)x3 <= 0x426f3000u) sum += 1603;
                  else sum += 1908;
                }
              } else {
                if (x1 <= 0x41bcaf29) {
                  if (x2 <= 0x44b6fd09) sum += 2045;
                  else sum += 2296;
                } else {
                  if (x2 <= 0x44c7440e) sum += 2328;
                  else sum += 2750;
                }
              }
            }
          } else {
            if ((uint32_t)x3 <= 0x425dd000u) {
              if ((uint32_t)x1 <= 0x4218166du) {
                if ((uint32_t)x2 <= 0x4488047au) {
                  if ((uint32_t)x5 <= 0x41898800u) sum += 2127;
                  else sum += 1741;
                } else {
                  if ((uint32_t)x4 <= 0x43e5b000u) sum += 2486;
                  else sum += 2159;
                }
              } else {
                if (x2 <= 0x44a2f9f9) {
                  if ((uint32_t)x4 <= 0x43473800u) sum += 2598;
                  else sum += 2298;
                } else {
                  if ((uint32_t)x4 <= 0x43bc4800u) sum += 2835;
                  else sum += 2539;
                }
              }
            } else {
              if ((uint32_t)x2 <= 0x44916cb4u) {
                if ((uint32_t)x1 <= 0x4212d602u) {
                  if (x5 <= 0x419dd400) sum += 2391;
                  else sum += 2102;
                } else {
                  if ((uint32_t)x2 <= 0x442dc6dfu) sum += 2158;
                  else sum += 2707;
                }
              } else {
                if ((uint32_t)x4 <= 0x43bcac00u) {
                  if (x2 <= 0x44b1b9ad) sum += 2974;
                  else sum += 3392;
                } else {
                  if (x2 <= 0x44b9e487) sum += 2572;
                  else sum += 2839;
                }
              }
            }
          }
        }
      } else {
        if (x1 <= 0x42038b41) {
          if (x3 <= 0x42a38900) {
            if ((uint32_t)x2 <= 0x44547efau) {
              if (x5 <= 0x41a49c00) {
                if (x1 <= 0x41ca4b17) {
                  if ((uint32_t)x3 <= 0x42923c00u) sum += 1947;
                  else sum += 2315;
                } else {
                  if (x3 <= 0x42950300) sum += 2349;
                  else sum += 2577;
                }
              } else {
                sum += 1872;
              }
            } else {
              if (x3 <= 0x42939600) {
                if ((uint32_t)x1 <= 0x41824445u) {
                  if ((uint32_t)x0 <= 0x3faaf469u) sum += 1896;
                  else sum += 2375;
                } else {
                  if (x2 <= 0x44bf7517) sum += 2554;
                  else sum += 2991;
                }
              } else {
                if (x1 <= 0x41bea539) {
                  if (x2 <= 0x449f7699) sum += 2552;
                  else sum += 2852;
                } else {
                  if (x2 <= 0x44af99c6) sum += 2983;
                  else sum += 3512;
                }
              }
            }
          } else {
            if ((uint32_t)x2 <= 0x44830a26u) {
              if ((uint32_t)x1 <= 0x41a698fcu) {
                if (x5 <= 0x41d5ec00) {
                  if ((uint32_t)x2 <= 0x442d5249u) sum += 2305;
                  else sum += 2798;
                } else {
                  sum += 2316;
                }
              } else {
                if ((uint32_t)x2 <= 0x442855d3u) {
                  sum += 2696;
                } else {
                  if (x4 <= 0x43979000) sum += 3198;
                  else sum += 2788;
                }
              }
            } else {
              if (x1 <= 0x41d1dadd) {
                if (x5 <= 0x42023c00) {
                  if ((uint32_t)x3 <= 0x42aacc00u) sum += 2952;
                  else sum += 3442;
                } else {
                  if (x2 <= 0x44a9d3b2) sum += 2787;
                  else sum += 3302;
                }
              } else {
                if (x3 <= 0x42b9da00) {
                  if (x4 <= 0x43eeac00) sum += 3646;
                  else sum += 3322;
                } else {
                  if ((uint32_t)x4 <= 0x43df7000u) sum += 4134;
                  else sum += 3799;
                }
              }
            }
          }
        } else {
          if ((uint32_t)x3 <= 0x429adb00u) {
            if ((uint32_t)x1 <= 0x421ced04u) {
              if ((uint32_t)x2 <= 0x4455256au) {
                if ((uint32_t)x3 <= 0x428d3600u) sum += 2151;
                else sum += 2698;
              } else {
                if ((uint32_t)x2 <= 0x448eadcfu) {
                  if ((uint32_t)x4 <= 0x437f7800u) sum += 3310;
                  else sum += 2677;
                } else {
                  if ((uint32_t)x4 <= 0x43a9ec00u) sum += 3482;
                  else sum += 3030;
                }
              }
            } else {
              if (x2 <= 0x448d9e22) {
                if (x4 <= 0x43802000) {
                  if (x0 <= 0x3f8d0aaf) sum += 3093;
                  else sum += 3621;
                } else {
                  if ((uint32_t)x3 <= 0x428dea00u) sum += 2689;
                  else sum += 2954;
                }
              } else {
                if (x4 <= 0x43bb8000) {
                  if (x3 <= 0x4292f100) sum += 3449;
                  else sum += 3966;
                } else {
                  if ((uint32_t)x2 <= 0x44b47cc3u) sum += 2939;
                  else sum += 3448;
                }
              }
            }
          } else {
            if (x3 <= 0x42b20300) {
              if ((uint32_t)x1 <= 0x421d2953u) {
                if ((uint32_t)x2 <= 0x4485b371u) {
                  if ((uint32_t)x4 <= 0x4340f800u) sum += 3506;
                  else sum += 3079;
                } else {
                  if (x5 <= 0x41ef8400) sum += 3786;
                  else sum += 3166;
                }
              } else {
                if (x2 <= 0x448d8941) {
                  if (x4 <= 0x4390ec00) sum += 3812;
                  else sum += 3223;
                } else {
                  if ((uint32_t)x5 <= 0x41b24000u) sum += 4584;
                  else sum += 3986;
                }
              }
            } else {
              if (x1 <= 0x42220e0c) {
                if ((uint32_t)x2 <= 0x443dc5ffu) {
                  sum += 3347;
                } else {
                  if (x4 <= 0x43d41c00) sum += 4260;
                  else sum += 3758;
                }
              } else {
                if (x5 <= 0x41aee800) {
                  if ((uint32_t)x3 <= 0x42b75900u) sum += 4377;
                  else sum += 4820;
                } else {
                  sum += 4314;
                }
              }
            }
          }
        }
      }
    }
    (void)x;
    return sum;
}

SK_SHARED int32_t muon_rf_trees1_part3(const int32_t *x)
{
    const int32_t x0 = x[0];
    const int32_t x1 = x[1];
    const int32_t x2 = x[2];
    const int32_t x3 = x[3];
    const int32_t x4 = x[4];
    const int32_t x5 = x[5];
    int32_t sum = 0;
    if (x3 <= 0x420ede00) {
      if (x3 <= 0x4184cc00) {
        if (x3 <= 0x411e3800) {
          if (x3 <= 0x40e9d000) {
            if (x5 <= 0x41689800) {
              if ((uint32_t)x3 <= 0x40bcb000u) {
                if (x1 <= 0x420efb9f) {
                  if (x2 <= 0x452f5a0d) sum += 200;
                  else sum += 247;
                } else {
                  if (x2 <= 0x452426d3) sum += 238;
                  else sum += 292;
                }
              } else {
                if (x1 <= 0x420e4923) {
                  if (x2 <= 0x452136d1) sum += 255;
                  else sum += 307;
                } else {
                  if ((uint32_t)x3 <= 0x40cf9000u) sum += 298;
                  else sum += 343;
                }
              }
            } else {
              if ((uint32_t)x3 <= 0x40c43000u) {
                if (x5 <= 0x41a7ec00) {
                  if (x2 <= 0x450985f6) sum += 110;
                  else sum += 164;
                } else {
                  if ((uint32_t)x3 <= 0x40b30000u) sum += 0;
                  else sum += 42;
                }
              } else {
                if (x2 <= 0x4512f52e) {
                  if (x5 <= 0x4194bc00) sum += 197;
                  else sum += 123;
                } else {
                  if (x5 <= 0x41997c00) sum += 271;
                  else sum += 159;
                }
              }
            }
          } else {
            if ((uint32_t)x1 <= 0x41f96f98u) {
              if (x2 <= 0x45159b83) {
                if (x5 <= 0x418a1400) {
                  if (x3 <= 0x4108c800) sum += 293;
                  else sum += 355;
                } else {
                  if ((uint32_t)x2 <= 0x44b8d6ecu) sum += 170;
                  else sum += 266;
                }
              } else {
                if (x3 <= 0x41061800) {
                  if (x4 <= 0x44f77600) sum += 339;
                  else sum += 210;
                } else {
                  if (x2 <= 0x4534e200) sum += 409;
                  else sum += 529;
                }
              }
            } else {
              if (x3 <= 0x410b0800) {
                if (x2 <= 0x451b00ba) {
                  if (x5 <= 0x41701000) sum += 375;
                  else sum += 303;
                } else {
                  if ((uint32_t)x1 <= 0x421a2126u) sum += 399;
                  else sum += 450;
                }
              } else {
                if (x5 <= 0x418b4800) {
                  if (x2 <= 0x4517c12d) sum += 440;
                  else sum += 508;
                } else {
                  if (x5 <= 0x41ad4400) sum += 364;
                  else sum += 237;
                }
              }
            }
          }
        } else {
          if (x3 <= 0x415c2800) {
            if ((uint32_t)x1 <= 0x41f017a8u) {
              if (x3 <= 0x4142b800) {
                if ((uint32_t)x2 <= 0x44ef0a3fu) {
                  if (x5 <= 0x41b0a000) sum += 391;
                  else sum += 282;
                } else {
                  if (x4 <= 0x446ede00) sum += 474;
                  else sum += 384;
                }
              } else {
                if (x2 <= 0x45024fe5) {
                  if (x5 <= 0x41a48400) sum += 499;
                  else sum += 396;
                } else {
                  if (x4 <= 0x44a39300) sum += 580;
                  else sum += 423;
                }
              }
            } else {
              if (x3 <= 0x41431800) {
                if (x5 <= 0x4189ec00) {
                  if ((uint32_t)x2 <= 0x44cbab0au) sum += 494;
                  else sum += 563;
                } else {
                  if (x2 <= 0x450755ed) sum += 421;
                  else sum += 513;
                }
              } else {
                if (x5 <= 0x419fe400) {
                  if (x2 <= 0x451310e2) sum += 611;
                  else sum += 741;
                } else {
                  if (x5 <= 0x41cf6000) sum += 523;
                  else sum += 345;
                }
              }
            }
          } else {
            if (x1 <= 0x42063377) {
              if (x2 <= 0x44e6f3a4) {
                if (x5 <= 0x41b2d400) {
                  if ((uint32_t)x4 <= 0x439a4c00u) sum += 660;
                  else sum += 560;
                } else {
                  if (x3 <= 0x4178c000) sum += 440;
                  else sum += 531;
                }
              } else {
                if (x5 <= 0x41cbbc00) {
                  if ((uint32_t)x3 <= 0x416c3800u) sum += 625;
                  else sum += 711;
                } else {
                  if (x2 <= 0x4506f5e8) sum += 474;
                  else sum += 663;
                }
              }
            } else {
              if (x2 <= 0x4505b370) {
                if ((uint32_t)x2 <= 0x44922834u) {
                  if (x5 <= 0x41861c00) sum += 647;
                  else sum += 522;
                } else {
                  if ((uint32_t)x4 <= 0x43bfcc00u) sum += 800;
                  else sum += 689;
                }
              } else {
                if (x3 <= 0x41733800) {
                  if (x2 <= 0x451a4d15) sum += 753;
                  else sum += 896;
                } else {
                  if (x4 <= 0x444cb000) sum += 937;
                  else sum += 779;
                }
              }
            }
          }
        }
      } else {
        if (x3 <= 0x41ca5c00) {
          if ((uint32_t)x1 <= 0x41fb6dd0u) {
            if (x3 <= 0x41a5fc00) {
              if (x2 <= 0x44f1858a) {
                if (x4 <= 0x446a9200) {
                  if (x3 <= 0x41951c00) sum += 653;
                  else sum += 743;
                } else {
                  if ((uint32_t)x2 <= 0x44ca8e9du) sum += 445;
                  else sum += 567;
                }
              } else {
                if (x3 <= 0x4194c400) {
                  if (x5 <= 0x41d6b000) sum += 778;
                  else sum += 648;
                } else {
                  if (x2 <= 0x4502a2a3) sum += 802;
                  else sum += 951;
                }
              }
            } else {
              if (x2 <= 0x44e87ea5) {
                if (x4 <= 0x443cde00) {
                  if (x2 <= 0x44af70c9) sum += 823;
                  else sum += 937;
                } else {
                  if ((uint32_t)x0 <= 0x3fcce085u) sum += 808;
                  else sum += 689;
                }
              } else {
                if (x4 <= 0x446a6000) {
                  if ((uint32_t)x3 <= 0x41b4b800u) sum += 953;
                  else sum += 1097;
                } else {
                  if (x2 <= 0x44fff42f) sum += 850;
                  else sum += 960;
                }
              }
            }
          } else {
            if (x3 <= 0x41a68400) {
              if ((uint32_t)x2 <= 0x44beaff5u) {
                if (x5 <= 0x4188e000) {
                  if ((uint32_t)x2 <= 0x4486ee8fu) sum += 744;
                  else sum += 910;
                } else {
                  if ((uint32_t)x1 <= 0x42028116u) sum += 554;
                  else sum += 762;
                }
              } else {
                if (x4 <= 0x4429ba00) {
                  if ((uint32_t)x3 <= 0x41902c00u) sum += 898;
                  else sum += 1003;
                } else {
                  if (x2 <= 0x45040a53) sum += 773;
                  else sum += 931;
                }
              }
            } else {
              if (x1 <= 0x421e327a) {
                if ((uint32_t)x2 <= 0x449c8277u) {
                  if (x5 <= 0x41906000) sum += 987;
                  else sum += 823;
                } else {
                  if (x2 <= 0x450322cc) sum += 1062;
                  else sum += 1244;
                }
              } else {
                if (x2 <= 0x44eeff88) {
                  if (x3 <= 0x41b7d400) sum += 1078;
                  else sum += 1223;
                } else {
                  if ((uint32_t)x3 <= 0x41b21400u) sum += 1218;
                  else sum += 1383;
                }
              }
            }
          }
        } else {
          if (x1 <= 0x42040ba6) {
            if ((uint32_t)x3 <= 0x41e2e400u) {
              if ((uint32_t)x2 <= 0x44a7fa63u) {
                if ((uint32_t)x4 <= 0x43be3c00u) {
                  if ((uint32_t)x2 <= 0x4460ae09u) sum += 821;
                  else sum += 1030;
                } else {
                  if ((uint32_t)x2 <= 0x448c6ed4u) sum += 714;
                  else sum += 909;
                }
              } else {
                if (x4 <= 0x4427c600) {
                  if ((uint32_t)x1 <= 0x41bb47c2u) sum += 1066;
                  else sum += 1183;
                } else {
                  if (x2 <= 0x44e65e28) sum += 953;
                  else sum += 1145;
                }
              }
            } else {
              if (x2 <= 0x44bd89fe) {
                if ((uint32_t)x1 <= 0x4154fbebu) {
                  if (x2 <= 0x449eadb5) sum += 946;
                  else sum += 1077;
                } else {
                  if ((uint32_t)x2 <= 0x44788294u) sum += 1088;
                  else sum += 1217;
                }
              } else {
                if (x4 <= 0x442d0c00) {
                  if (x1 <= 0x41dff5d9) sum += 1353;
                  else sum += 1488;
                } else {
                  if (x4 <= 0x446fd800) sum += 1238;
                  else sum += 1073;
                }
              }
            }
          } else {
            if (x3 <= 0x41f64800) {
              if (x1 <= 0x42271f4a) {
                if (x3 <= 0x41e2a000) {
                  if (x4 <= 0x44143e00) sum += 1287;
                  else sum += 1122;
                } else {
                  if (x2 <= 0x44e6bb9b) sum += 1344;
                  else sum += 1561;
                }
              } else {
                if ((uint32_t)x3 <= 0x41da5c00u) {
                  if ((uint32_t)x2 <= 0x4488b256u) sum += 1178;
                  else sum += 1394;
                } else {
                  if (x2 <= 0x44d9dade) sum += 1473;
                  else sum += 1646;
                }
              }
            } else {
              if ((uint32_t)x2 <= 0x44aaa113u) {
                if (x5 <= 0x4199cc00) {
                  if (x3 <= 0x420b4800) sum += 1490;
                  else sum += 1715;
                } else {
                  if ((uint32_t)x2 <= 0x4487e5d5u) sum += 1198;
                  else sum += 1402;
                }
              } else {
                if (x4 <= 0x44069200) {
                  if ((uint32_t)x4 <= 0x43a08c00u) sum += 1860;
                  else sum += 1675;
                } else {
                  if (x2 <= 0x44d9f117) sum += 1356;
                  else sum += 1555;
                }
              }
            }
          }
        }
      }
    } else {
      if (x3 <= 0x42781600) {
        if (x3 <= 0x42448800) {
          if (x1 <= 0x42007b2e) {
            if ((uint32_t)x3 <= 0x4226f600u) {
              if (x1 <= 0x41dd44d4) {
                if ((uint32_t)x2 <= 0x4488b245u) {
                  if ((uint32_t)x1 <= 0x4194af97u) sum += 1145;
                  else sum += 1320;
                } else {
                  if ((uint32_t)x1 <= 0x418bac64u) sum += 1371;
                  else sum += 1521;
                }
              } else {
                if (x4 <= 0x44188a00) {
                  if (x2 <= 0x44b01b08) sum += 1578;
                  else sum += 1862;
                } else {
                  if (x5 <= 0x41edb000) sum += 1579;
                  else sum += 1397;
                }
              }
            } else {
              if ((uint32_t)x2 <= 0x448770a7u) {
                if (x3 <= 0x4236da00) {
                  if (x5 <= 0x41b1f800) sum += 1507;
                  else sum += 1190;
                } else {
                  if ((uint32_t)x1 <= 0x419eee46u) sum += 1530;
                  else sum += 1797;
                }
              } else {
                if ((uint32_t)x4 <= 0x43a9ec00u) {
                  if (x2 <= 0x44984093) sum += 1986;
                  else sum += 2193;
                } else {
                  if ((uint32_t)x1 <= 0x41a400e2u) sum += 1608;
                  else sum += 1781;
                }
              }
            }
          } else {
            if (x3 <= 0x4232fa00) {
              if ((uint32_t)x2 <= 0x44935132u) {
                if (x1 <= 0x421ddf61) {
                  if (x3 <= 0x422bb600) sum += 1519;
                  else sum += 1749;
                } else {
                  if ((uint32_t)x2 <= 0x446a1495u) sum += 1693;
                  else sum += 1862;
                }
              } else {
                if (x4 <= 0x43e3bc00) {
                  if (x2 <= 0x44ce83a3) sum += 1985;
                  else sum += 2227;
                } else {
                  if ((uint32_t)x3 <= 0x421efa00u) sum += 1735;
                  else sum += 1923;
                }
              }
            } else {
              if ((uint32_t)x2 <= 0x448b3141u) {
                if (x4 <= 0x4377a800) {
                  if (x2 <= 0x446279e5) sum += 1982;
                  else sum += 2336;
                } else {
                  sum += 1683;
                }
              } else {
                if (x5 <= 0x41ef6800) {
                  if ((uint32_t)x1 <= 0x4216e68cu) sum += 2122;
                  else sum += 2385;
                } else {
                  sum += 1879;
                }
              }
            }
          }
        } else {
          if (x1 <= 0x42038ed4) {
            if ((uint32_t)x2 <= 0x4490a34fu) {
              if ((uint32_t)x1 <= 0x41a804ebu) {
                if (x2 <= 0x4483a21e) {
                  if ((uint32_t)x4 <= 0x437ac800u) sum += 1905;
                  else sum += 1587;
                } else {
                  sum += 1864;
                }
              } else {
                if (x3 <= 0x4265de00) {
                  if (x5 <= 0x41c26400) sum += 1926;
                  else sum += 1570;
                } else {
                  if ((uint32_t)x2 <= 0x445a0fb5u) sum += 1975;
                  else sum += 2267;
                }
              }
            } else {
              if ((uint32_t)x3 <= 0x425a4200u) {
                if ((uint32_t)x4 <= 0x43eac400u) {
                  if ((uint32_t)x1 <= 0x41cd1fa9u) sum += 1990;
                  else sum += 2257;
                } else {
                  if ((uint32_t)x2 <= 0x44b6a467u) sum += 1746;
                  else sum += 2006;
                }
              } else {
                if (x1 <= 0x41cc8d30) {
                  if (x5 <= 0x4202e400) sum += 2193;
                  else sum += 2023;
                } else {
                  if (x4 <= 0x440dfe00) sum += 2554;
                  else sum += 2301;
                }
              }
            }
          } else {
            if ((uint32_t)x1 <= 0x4214bd8eu) {
              if ((uint32_t)x3 <= 0x42566000u) {
                if (x2 <= 0x44b2980c) {
                  if (x5 <= 0x41b2f800) sum += 2130;
                  else sum += 1774;
                } else {
                  sum += 2287;
                }
              } else {
                if ((uint32_t)x2 <= 0x445117aeu) {
                  sum += 2131;
                } else {
                  if (x4 <= 0x43ffdc00) sum += 2536;
                  else sum += 2316;
                }
              }
            } else {
              if ((uint32_t)x2 <= 0x448dfc30u) {
                if (x3 <= 0x42633600) {
                  if ((uint32_t)x5 <= 0x41655000u) sum += 2512;
                  else sum += 2226;
                } else {
                  if (x5 <= 0x41964400) sum += 2762;
                  else sum += 2441;
                }
              } else {
                if ((uint32_t)x4 <= 0x43bbe400u) {
                  if (x3 <= 0x425ea000) sum += 2727;
                  else sum += 3097;
                } else {
                  if (x2 <= 0x44c1cdc0) sum += 2490;
                  else sum += 2803;
                }
              }
            }
          }
        }
      } else {
        if ((uint32_t)x1 <= 0x41eaf1e4u) {
          if (x3 <= 0x42a01500) {
            if ((uint32_t)x2 <= 0x4486788au) {
              if ((uint32_t)x3 <= 0x428bea00u) {
                if ((uint32_t)x1 <= 0x41a2c365u) {
                  if (x2 <= 0x44620db4) sum += 1787;
                  else sum += 2051;
                } else {
                  if ((uint32_t)x5 <= 0x41a49800u) sum += 2340;
                  else sum += 2009;
                }
              } else {
                if (x1 <= 0x41d026f7) {
                  if (x2 <= 0x445becb2) sum += 2190;
                  else sum += 2397;
                } else {
                  sum += 2611;
                }
              }
            } else {
              if ((uint32_t)x3 <= 0x428b1b00u) {
                if (x4 <= 0x4408ea00) {
                  if ((uint32_t)x4 <= 0x43ba5400u) sum += 2817;
                  else sum += 2463;
                } else {
                  if ((uint32_t)x2 <= 0x44ae9698u) sum += 1896;
                  else sum += 2440;
                }
              } else {
                if (x1 <= 0x41b80187) {
                  if ((uint32_t)x5 <= 0x4202ca00u) sum += 2774;
                  else sum += 2457;
                } else {
                  if ((uint32_t)x3 <= 0x42940200u) sum += 2758;
                  else sum += 3199;
                }
              }
            }
          } else {
            if ((uint32_t)x2 <= 0x4482f88au) {
              if ((uint32_t)x1 <= 0x41a529d5u) {
                if (x2 <= 0x44624bb7) {
                  if (x5 <= 0x41b27800) sum += 2476;
                  else sum += 2060;
                } else {
                  if (x4 <= 0x43b34c00) sum += 3006;
                  else sum += 2587;
                }
              } else {
                if (x3 <= 0x42bb9600) {
                  if (x4 <= 0x43998400) sum += 3013;
                  else sum += 2617;
                } else {
                  sum += 3266;
                }
              }
            } else {
              if (x3 <= 0x42b71900) {
                if (x1 <= 0x41daa720) {
                  if ((uint32_t)x4 <= 0x43d9f800u) sum += 3326;
                  else sum += 2903;
                } else {
                  sum += 3571;
                }
              } else {
                if (x0 <= 0x3ff96801) {
                  if ((uint32_t)x4 <= 0x43d03400u) sum += 3766;
                  else sum += 3286;
                } else {
                  sum += 3910;
                }
              }
            }
          }
        } else {
          if (x3 <= 0x429ef100) {
            if (x1 <= 0x422084ea) {
              if (x3 <= 0x42919800) {
                if ((uint32_t)x2 <= 0x44544bf0u) {
                  if (x4 <= 0x436a6000) sum += 2559;
                  else sum += 1950;
                } else {
                  if (x2 <= 0x44ab94f7) sum += 2812;
                  else sum += 3045;
                }
              } else {
                if ((uint32_t)x2 <= 0x443f42a3u) {
                  sum += 2642;
                } else {
                  if (x4 <= 0x43ea6000) sum += 3335;
                  else sum += 2857;
                }
              }
            } else {
              if ((uint32_t)x3 <= 0x4288ed00u) {
                if (x2 <= 0x44a69779) {
                  if (x2 <= 0x448495c0) sum += 2830;
                  else sum += 3120;
                } else {
                  sum += 3476;
                }
              } else {
                if (x1 <= 0x422da626) {
                  if (x2 <= 0x44978baa) sum += 3240;
                  else sum += 3578;
                } else {
                  if (x5 <= 0x41909c00) sum += 3892;
                  else sum += 3519;
                }
              }
            }
          } else {
            if (x1 <= 0x4218c300) {
              if ((uint32_t)x2 <= 0x4481a62au) {
                if (x3 <= 0x42b9d500) {
                  if (x5 <= 0x41b5d800) sum += 3203;
                  else sum += 2548;
                } else {
                  if ((uint32_t)x1 <= 0x4203655cu) sum += 3542;
                  else sum += 3848;
                }
              } else {
                if ((uint32_t)x3 <= 0x42b13700u) {
                  if ((uint32_t)x0 <= 0x3fc31a4du) sum += 3229;
                  else sum += 3693;
                } else {
                  if (x4 <= 0x43d3b800) sum += 4176;
                  else sum += 3747;
                }
              }
            } else {
              if (x3 <= 0x42b40200) {
                if (x2 <= 0x448d8941) {
                  if (x5 <= 0x418f4c00) sum += 3986;
                  else sum += 3457;
                } else {
                  if (x1 <= 0x4227782c) sum += 3931;
                  else sum += 4424;
                }
              } else {
                if ((uint32_t)x2 <= 0x4477faadu) {
                  if (x1 <= 0x422948ab) sum += 3906;
                  else sum += 4557;
                } else {
                  if ((uint32_t)x5 <= 0x41ad3400u) sum += 5051;
                  else sum += 4421;
                }
              }
            }
          }
        }
      }
    }
    if (x3 <= 0x420f0200) {
      if (x3 <= 0x4182a400) {
        if (x3 <= 0x411bc800) {
          if (x3 <= 0x40e0d000) {
            if (x5 <= 0x415d1800) {
              if ((uint32_t)x3 <= 0x40bad000u) {
                if ((uint32_t)x1 <= 0x41f1eaafu) {
                  if (x2 <= 0x45280cab) sum += 175;
                  else sum += 221;
                } else {
                  if (x2 <= 0x452413ca) sum += 222;
                  else sum += 269;
                }
              } else {
                if ((uint32_t)x1 <= 0x42080f6bu) {
                  if (x2 <= 0x4523d787) sum += 238;
                  else sum += 292;
                } else {
                  if (x2 <= 0x452eb252) sum += 290;
                  else sum += 347;
                }
              }
            } else {
              if ((uint32_t)x3 <= 0x40be3000u) {
                if (x5 <= 0x418cbc00) {
                  if (x2 <= 0x45194d5f) sum += 126;
                  else sum += 185;
                } else {
                  if (x5 <= 0x41ac5000) sum += 78;
                  else sum += 0;
                }
              } else {
                if (x5 <= 0x41988400) {
                  if (x2 <= 0x4515dd99) sum += 194;
                  else sum += 254;
                } else {
                  if (x5 <= 0x41a6fc00) sum += 154;
                  else sum += 77;
                }
              }
            }
          } else {
            if ((uint32_t)x1 <= 0x41ed7338u) {
              if (x5 <= 0x419eac00) {
                if (x3 <= 0x41096800) {
                  if ((uint32_t)x2 <= 0x44cd1ab5u) sum += 234;
                  else sum += 299;
                } else {
                  if (x2 <= 0x451682f7) sum += 332;
                  else sum += 411;
                }
              } else {
                if ((uint32_t)x3 <= 0x40f6d000u) {
                  if (x5 <= 0x41addc00) sum += 154;
                  else sum += 75;
                } else {
                  if ((uint32_t)x2 <= 0x44dcf152u) sum += 184;
                  else sum += 255;
                }
              }
            } else {
              if ((uint32_t)x3 <= 0x41014800u) {
                if (x5 <= 0x4188b400) {
                  if ((uint32_t)x2 <= 0x44e0a566u) sum += 306;
                  else sum += 368;
                } else {
                  if (x2 <= 0x45144637) sum += 191;
                  else sum += 281;
                }
              } else {
                if (x5 <= 0x41892000) {
                  if (x2 <= 0x451621d6) sum += 403;
                  else sum += 466;
                } else {
                  if (x2 <= 0x45155f55) sum += 299;
                  else sum += 403;
                }
              }
            }
          }
        } else {
          if (x3 <= 0x414c6800) {
            if ((uint32_t)x1 <= 0x41ea5ff7u) {
              if ((uint32_t)x3 <= 0x41321800u) {
                if (x2 <= 0x450b44cc) {
                  if (x5 <= 0x41b26000) sum += 364;
                  else sum += 245;
                } else {
                  if (x2 <= 0x451ae51f) sum += 413;
                  else sum += 490;
                }
              } else {
                if (x2 <= 0x44f2731d) {
                  if (x5 <= 0x41c43000) sum += 425;
                  else sum += 237;
                } else {
                  if (x4 <= 0x447faa00) sum += 511;
                  else sum += 414;
                }
              }
            } else {
              if (x2 <= 0x44fd5d98) {
                if (x5 <= 0x419c0400) {
                  if ((uint32_t)x3 <= 0x412c3800u) sum += 455;
                  else sum += 529;
                } else {
                  if (x3 <= 0x413bb000) sum += 322;
                  else sum += 473;
                }
              } else {
                if (x3 <= 0x41376800) {
                  if (x1 <= 0x4221018c) sum += 512;
                  else sum += 579;
                } else {
                  if (x1 <= 0x421d2953) sum += 575;
                  else sum += 659;
                }
              }
            }
          } else {
            if (x1 <= 0x4202b185) {
              if (x2 <= 0x4506c878) {
                if (x5 <= 0x41a13c00) {
                  if ((uint32_t)x3 <= 0x41669800u) sum += 520;
                  else sum += 599;
                } else {
                  if (x3 <= 0x417bf800) sum += 469;
                  else sum += 583;
                }
              } else {
                if ((uint32_t)x3 <= 0x41649800u) {
                  if ((uint32_t)x0 <= 0x3feaf8a2u) sum += 688;
                  else sum += 561;
                } else {
                  if (x3 <= 0x417b5800) sum += 682;
                  else sum += 795;
                }
              }
            } else {
              if (x3 <= 0x416ba800) {
                if (x2 <= 0x4507375a) {
                  if (x5 <= 0x419fa400) sum += 645;
                  else sum += 534;
                } else {
                  if ((uint32_t)x3 <= 0x41583800u) sum += 680;
                  else sum += 768;
                }
              } else {
                if (x2 <= 0x4506acdf) {
                  if (x5 <= 0x41b67400) sum += 742;
                  else sum += 551;
                } else {
                  if (x4 <= 0x44670e00) sum += 888;
                  else sum += 750;
                }
              }
            }
          }
        }
      } else {
        if (x3 <= 0x41bfcc00) {
          if (x1 <= 0x4201b48a) {
            if (x3 <= 0x419ec400) {
              if (x2 <= 0x44de6d8f) {
                if (x5 <= 0x41bf9000) {
                  if ((uint32_t)x2 <= 0x4480c4b3u) sum += 525;
                  else sum += 684;
                } else {
                  if (x5 <= 0x41ed4800) sum += 578;
                  else sum += 462;
                }
              } else {
                if ((uint32_t)x4 <= 0x4430c200u) {
                  if (x3 <= 0x41972000) sum += 784;
                  else sum += 887;
                } else {
                  if (x3 <= 0x4196c800) sum += 665;
                  else sum += 805;
                }
              }
            } else {
              if ((uint32_t)x2 <= 0x44c1d7fdu) {
                if (x5 <= 0x41c6c000) {
                  if (x1 <= 0x41f11f03) sum += 794;
                  else sum += 936;
                } else {
                  if ((uint32_t)x3 <= 0x41a9a400u) sum += 521;
                  else sum += 718;
                }
              } else {
                if ((uint32_t)x4 <= 0x440f8e00u) {
                  if ((uint32_t)x1 <= 0x41bc94cbu) sum += 933;
                  else sum += 1040;
                } else {
                  if (x2 <= 0x44ff51cf) sum += 814;
                  else sum += 981;
                }
              }
            }
          } else {
            if (x3 <= 0x41a75400) {
              if ((uint32_t)x3 <= 0x418e6400u) {
                if ((uint32_t)x2 <= 0x44dc5297u) {
                  if ((uint32_t)x4 <= 0x43927c00u) sum += 857;
                  else sum += 714;
                } else {
                  if ((uint32_t)x1 <= 0x42189f5fu) sum += 802;
                  else sum += 912;
                }
              } else {
                if ((uint32_t)x2 <= 0x44d04224u) {
                  if (x1 <= 0x42260336) sum += 818;
                  else sum += 960;
                } else {
                  if (x4 <= 0x44266800) sum += 1011;
                  else sum += 857;
                }
              }
            } else {
              if (x1 <= 0x421ed023) {
                if (x2 <= 0x4503e954) {
                  if ((uint32_t)x2 <= 0x449c6f72u) sum += 893;
                  else sum += 1032;
                } else {
                  sum += 1276;
                }
              } else {
                if ((uint32_t)x2 <= 0x44a12e18u) {
                  if ((uint32_t)x4 <= 0x434a5800u) sum += 1221;
                  else sum += 975;
                } else {
                  if ((uint32_t)x4 <= 0x43c54400u) sum += 1246;
                  else sum += 1131;
                }
              }
            }
          }
        } else {
          if ((uint32_t)x1 <= 0x41f30d04u) {
            if ((uint32_t)x3 <= 0x41e67c00u) {
              if ((uint32_t)x2 <= 0x44a4f749u) {
                if (x5 <= 0x41b69400) {
                  if ((uint32_t)x3 <= 0x41d32400u) sum += 872;
                  else sum += 1010;
                } else {
                  if (x4 <= 0x440f8e00) sum += 803;
                  else sum += 633;
                }
              } else {
                if (x4 <= 0x4428c000) {
                  if (x2 <= 0x44cd0248) sum += 1042;
                  else sum += 1156;
                } else {
                  if (x5 <= 0x4214bc00) sum += 968;
                  else sum += 767;
                }
              }
            } else {
              if (x2 <= 0x44bd4bd3) {
                if (x5 <= 0x41f9ec00) {
                  if ((uint32_t)x1 <= 0x41a6c0c0u) sum += 1103;
                  else sum += 1214;
                } else {
                  if ((uint32_t)x2 <= 0x44aa03dbu) sum += 852;
                  else sum += 1057;
                }
              } else {
                if (x4 <= 0x44369e00) {
                  if (x1 <= 0x41de6cb0) sum += 1322;
                  else sum += 1517;
                } else {
                  if (x2 <= 0x44e3ddac) sum += 1128;
                  else sum += 1299;
                }
              }
            }
          } else {
            if (x3 <= 0x41f12400) {
              if (x1 <= 0x421c9136) {
                if (x3 <= 0x41d9b400) {
                  if (x4 <= 0x4440f800) sum += 1138;
                  else sum += 880;
                } else {
                  if (x2 <= 0x44c51072) sum += 1218;
                  else sum += 1356;
                }
              } else {
                if ((uint32_t)x2 <= 0x44b3e5d9u) {
                  if ((uint32_t)x3 <= 0x41ca6c00u) sum += 1157;
                  else sum += 1309;
                } else {
                  if (x4 <= 0x43e09c00) sum += 1487;
                  else sum += 1329;
                }
              }
            } else {
              if (x1 <= 0x421ecb18) {
                if (x2 <= 0x44dadcba) {
                  if (x4 <= 0x4416fa00) sum += 1445;
                  else sum += 1216;
                } else {
                  if (x2 <= 0x44e707cd) sum += 1557;
                  else sum += 1717;
                }
              } else {
                if ((uint32_t)x3 <= 0x42017200u) {
                  if ((uint32_t)x4 <= 0x436cb800u) sum += 1698;
                  else sum += 1544;
                } else {
                  if (x2 <= 0x44d31288) sum += 1656;
                  else sum += 1849;
                }
              }
            }
          }
        }
      }
    } else {
      if (x3 <= 0x4280bf00) {
        if (x3 <= 0x4242c400) {
          if (x1 <= 0x42008ac3) {
            if (x3 <= 0x4227aa00) {
              if (x1 <= 0x41dd3ff8) {
                if ((uint32_t)x2 <= 0x447aeca4u) {
                  if ((uint32_t)x3 <= 0x42163e00u) sum += 1083;
                  else sum += 1266;
                } else {
                  if ((uint32_t)x1 <= 0x41798631u) sum += 1323;
                  else sum += 1501;
                }
              } else {
                if ((uint32_t)x2 <= 0x44b1b535u) {
                  if (x5 <= 0x41c42800) sum += 1585;
                  else sum += 1397;
                } else {
                  if ((uint32_t)x4 <= 0x43f29400u) sum += 2034;
                  else sum += 1649;
                }
              }
            } else {
              if ((uint32_t)x1 <= 0x419e5decu) {
                if (x2 <= 0x44ad17a5) {
                  if ((uint32_t)x0 <= 0x3f79e68eu) sum += 1359;
                  else sum += 1506;
                } else {
                  if (x4 <= 0x444a2600) sum += 1736;
                  else sum += 1378;
                }
              } else {
                if ((uint32_t)x2 <= 0x4489b267u) {
                  if ((uint32_t)x4 <= 0x439e3400u) sum += 1713;
                  else sum += 1437;
                } else {
                  if ((uint32_t)x4 <= 0x43a92400u) sum += 2194;
                  else sum += 1754;
                }
              }
            }
          } else {
            if (x3 <= 0x422d7e00) {
              if ((uint32_t)x2 <= 0x449125efu) {
                if ((uint32_t)x1 <= 0x421ddf61u) {
                  if (x2 <= 0x4481a793) sum += 1511;
                  else sum += 1650;
                } else {
                  if (x4 <= 0x43921800) sum += 1810;
                  else sum += 1510;
                }
              } else {
                if ((uint32_t)x3 <= 0x42178000u) {
                  if (x4 <= 0x440e6200) sum += 1816;
                  else sum += 1447;
                } else {
                  if (x1 <= 0x421d59be) sum += 1893;
                  else sum += 2057;
                }
              }
            } else {
              if (x1 <= 0x421eca9f) {
                if ((uint32_t)x2 <= 0x448b7fa0u) {
                  if ((uint32_t)x5 <= 0x41803800u) sum += 1984;
                  else sum += 1700;
                } else {
                  if (x5 <= 0x41d09800) sum += 2196;
                  else sum += 1922;
                }
              } else {
                if ((uint32_t)x2 <= 0x4499c5efu) {
                  if (x4 <= 0x4390ec00) sum += 2228;
                  else sum += 1998;
                } else {
                  if (x4 <= 0x43e9fc00) sum += 2481;
                  else sum += 2111;
                }
              }
            }
          }
        } else {
          if (x1 <= 0x4203adde) {
            if (x3 <= 0x42615a00) {
              if (x2 <= 0x44b78270) {
                if (x5 <= 0x41f8c000) {
                  if ((uint32_t)x2 <= 0x448369e0u) sum += 1735;
                  else sum += 2020;
                } else {
                  if ((uint32_t)x2 <= 0x44a442dcu) sum += 1456;
                  else sum += 1716;
                }
              } else {
                if ((uint32_t)x3 <= 0x424c2c00u) {
                  if (x1 <= 0x41d6138f) sum += 1972;
                  else sum += 1753;
                } else {
                  if (x4 <= 0x442a8200) sum += 2365;
                  else sum += 1995;
                }
              }
            } else {
              if (x2 <= 0x449d27f1) {
                if ((uint32_t)x1 <= 0x41a061f5u) {
                  if (x3 <= 0x42783600) sum += 1762;
                  else sum += 2158;
                } else {
                  if (x1 <= 0x41fb014d) sum += 2119;
                  else sum += 2475;
                }
              } else {
                if (x4 <= 0x441d9e00) {
                  if ((uint32_t)x5 <= 0x41d14c00u) sum += 2741;
                  else sum += 2407;
                } else {
                  if ((uint32_t)x2 <= 0x44b6423cu) sum += 1773;
                  else sum += 2214;
                }
              }
            }
          } else {
            if ((uint32_t)x3 <= 0x425dd000u) {
              if (x1 <= 0x42226e02) {
                if (x2 <= 0x44ca8a8e) {
                  if (x5 <= 0x41c1e800) sum += 2348;
                  else sum += 2124;
                } else {
                  sum += 2660;
                }
              } else {
                if ((uint32_t)x2 <= 0x449fce58u) {
                  if (x5 <= 0x4195dc00) sum += 2560;
                  else sum += 2235;
                } else {
                  if (x3 <= 0x42543e00) sum += 2645;
                  else sum += 2897;
                }
              }
            } else {
              if (x1 <= 0x421cf137) {
                if ((uint32_t)x2 <= 0x44989fc7u) {
                  if (x1 <= 0x4212352e) sum += 2292;
                  else sum += 2561;
                } else {
                  if ((uint32_t)x4 <= 0x43c41800u) sum += 2950;
                  else sum += 2639;
                }
              } else {
                if ((uint32_t)x2 <= 0x44403cd8u) {
                  sum += 2434;
                } else {
                  if (x4 <= 0x43ad0c00) sum += 3028;
                  else sum += 2724;
                }
              }
            }
          }
        }
      } else {
        if (x1 <= 0x4203845f) {
          if (x3 <= 0x42a1f400) {
            if (x2 <= 0x449726c6) {
              if ((uint32_t)x3 <= 0x428f3400u) {
                if ((uint32_t)x2 <= 0x444ae393u) {
                  if (x1 <= 0x41d09e69) sum += 1790;
                  else sum += 2138;
                } else {
                  if (x4 <= 0x43db2400) sum += 2398;
                  else sum += 1983;
                }
              } else {
                if (x1 <= 0x41c8af60) {
                  if (x2 <= 0x448c676c) sum += 2308;
                  else sum += 2736;
                } else {
                  if ((uint32_t)x0 <= 0x3f709618u) sum += 2591;
                  else sum += 2865;
                }
              }
            } else {
              if (x4 <= 0x4408ea00) {
                if (x0 <= 0x3feadcfd) {
                  if (x3 <= 0x42933f00) sum += 2677;
                  else sum += 3050;
                } else {
                  if ((uint32_t)x3 <= 0x428f3900u) sum += 3024;
                  else sum += 3432;
                }
              } else {
                if (x5 <= 0x421a0000) {
                  if ((uint32_t)x2 <= 0x44b08969u) sum += 2439;
                  else sum += 2738;
                } else {
                  if ((uint32_t)x2 <= 0x44b1b07cu) sum += 2159;
                  else sum += 2428;
                }
              }
            }
          } else {
            if ((uint32_t)x2 <= 0x4483273cu) {
              if ((uint32_t)x1 <= 0x41a698fcu) {
                if (x4 <= 0x43b66c00) {
                  if (x0 <= 0x3f8e5263) sum += 2453;
                  else sum += 2925;
                } else {
                  sum += 2271;
                }
              } else {
                if (x4 <= 0x43934400) {
                  if ((uint32_t)x2 <= 0x442bffdeu) sum += 2846;
                  else sum += 3245;
                } else {
                  if ((uint32_t)x0 <= 0x3fa15af8u) sum += 2451;
                  else sum += 3026;
                }
              }
            } else {
              if (x1 <= 0x41bc980a) {
                if (x2 <= 0x44a9780b) {
                  if ((uint32_t)x4 <= 0x43eb8c00u) sum += 3261;
                  else sum += 2829;
                } else {
                  if (x3 <= 0x42b1ab00) sum += 3263;
                  else sum += 3636;
                }
              } else {
                if (x4 <= 0x43ede400) {
                  if ((uint32_t)x3 <= 0x42ae9900u) sum += 3542;
                  else sum += 3930;
                } else {
                  if (x2 <= 0x44afe0e9) sum += 3142;
                  else sum += 3757;
                }
              }
            }
          }
        } else {
          if (x3 <= 0x429eb800) {
            if (x3 <= 0x42911a00) {
              if ((uint32_t)x0 <= 0x3fae3b60u) {
                if (x1 <= 0x4220e9cc) {
                  if ((uint32_t)x2 <= 0x4455256au) sum += 2486;
                  else sum += 2851;
                } else {
                  if (x3 <= 0x4288cd00) sum += 2892;
                  else sum += 3396;
                }
              } else {
                if ((uint32_t)x4 <= 0x43878c00u) {
                  sum += 3535;
                } else {
                  if ((uint32_t)x2 <= 0x44a1f7a8u) sum += 3006;
                  else sum += 3261;
                }
              }
            } else {
              if (x1 <= 0x42234da4) {
                if ((uint32_t)x2 <= 0x44890080u) {
                  if (x4 <= 0x43635800) sum += 3157;
                  else sum += 2846;
                } else {
                  if (x4 <= 0x43f1cc00) sum += 3510;
                  else sum += 2956;
                }
              } else {
                if ((uint32_t)x2 <= 0x4487223au) {
                  if (x3 <= 0x4299b700) sum += 3550;
                  else sum += 3192;
                } else {
                  if (x5 <= 0x41b78800) sum += 4271;
                  else sum += 3641;
                }
              }
            }
          } else {
            if (x1 <= 0x422083ae) {
              if (x3 <= 0x42b2f500) {
                if ((uint32_t)x2 <= 0x44848d90u) {
                  if (x5 <= 0x4194c000) sum += 3354;
                  else sum += 3125;
                } else {
                  if ((uint32_t)x4 <= 0x43a79400u) sum += 4126;
                  else sum += 3644;
                }
              } else {
                if ((uint32_t)x2 <= 0x443e710au) {
                  sum += 3499;
                } else {
                  if (x2 <= 0x44a7891a) sum += 4025;
                  else sum += 4495;
                }
              }
            } else {
              if (x3 <= 0x42b3dc00) {
                if (x2 <= 0x44914e7a) {
                  if ((uint32_t)x3 <= 0x42a5e200u) sum += 3588;
                  else sum += 4000;
                } else {
                  if ((uint32_t)x4 <= 0x43966400u) sum += 4705;
                  else sum += 4077;
                }
              } else {
                if ((uint32_t)x0 <= 0x3fb865f5u) {
                  if ((uint32_t)x2 <= 0x443febdfu) sum += 3938;
                  else sum += 4314;
                } else {
                  if ((uint32_t)x5 <= 0x41b17000u) sum += 4962;
                  else sum += 4558;
                }
              }
            }
          }
        }
      }
    }
    (void)x;
    return sum;
}

SK_SHARED int32_t muon_rf_trees1_part4(const int32_t *x)
{
    const int32_t x0 = x[0];
    const int32_t x1 = x[1];
    const int32_t x2 = x[2];
    const int32_t x3 = x[3];
    const int32_t x4 = x[4];
    const int32_t x5 = x[5];
    int32_t sum = 0;
    if (x3 <= 0x420df600) {
      if (x3 <= 0x4182a400) {
        if (x3 <= 0x411b0800) {
          if (x3 <= 0x40e0d000) {
            if (x5 <= 0x416a7800) {
              if ((uint32_t)x3 <= 0x40bb1000u) {
                if (x1 <= 0x4208ca1e) {
                  if (x2 <= 0x453b9019) sum += 178;
                  else sum += 239;
                } else {
                  if (x2 <= 0x45244976) sum += 219;
                  else sum += 264;
                }
              } else {
                if (x1 <= 0x42086cbd) {
                  if (x2 <= 0x4510bd2f) sum += 213;
                  else sum += 266;
                } else {
                  if (x2 <= 0x452b9a73) sum += 280;
                  else sum += 327;
                }
              }
            } else {
              if (x3 <= 0x40c5d000) {
                if (x5 <= 0x418e7400) {
                  if ((uint32_t)x2 <= 0x4504d79bu) sum += 99;
                  else sum += 165;
                } else {
                  if (x5 <= 0x41aa2800) sum += 67;
                  else sum += 0;
                }
              } else {
                if (x2 <= 0x45126420) {
                  if (x5 <= 0x4183bc00) sum += 189;
                  else sum += 127;
                } else {
                  if (x2 <= 0x453325ad) sum += 227;
                  else sum += 316;
                }
              }
            }
          } else {
            if (x1 <= 0x4206566c) {
              if (x5 <= 0x41931c00) {
                if (x3 <= 0x4102f800) {
                  if ((uint32_t)x2 <= 0x44e174e3u) sum += 233;
                  else sum += 301;
                } else {
                  if (x2 <= 0x45198f81) sum += 327;
                  else sum += 407;
                }
              } else {
                if ((uint32_t)x3 <= 0x4102e800u) {
                  if (x2 <= 0x45133c1d) sum += 153;
                  else sum += 238;
                } else {
                  if ((uint32_t)x2 <= 0x44cd820cu) sum += 178;
                  else sum += 273;
                }
              }
            } else {
              if (x3 <= 0x41048800) {
                if (x5 <= 0x41834000) {
                  if ((uint32_t)x2 <= 0x44e7f03du) sum += 317;
                  else sum += 372;
                } else {
                  if ((uint32_t)x3 <= 0x40f23000u) sum += 191;
                  else sum += 283;
                }
              } else {
                if (x5 <= 0x41810800) {
                  if (x2 <= 0x4517a0be) sum += 416;
                  else sum += 479;
                } else {
                  if (x5 <= 0x41a23400) sum += 365;
                  else sum += 215;
                }
              }
            }
          }
        } else {
          if ((uint32_t)x3 <= 0x41433800u) {
            if ((uint32_t)x1 <= 0x41ed045fu) {
              if (x2 <= 0x4501d2ac) {
                if (x5 <= 0x41add800) {
                  if (x3 <= 0x4130b800) sum += 358;
                  else sum += 423;
                } else {
                  if ((uint32_t)x2 <= 0x44b87a4fu) sum += 195;
                  else sum += 293;
                }
              } else {
                if (x4 <= 0x44cddc00) {
                  if (x2 <= 0x451fc4c6) sum += 438;
                  else sum += 546;
                } else {
                  sum += 301;
                }
              }
            } else {
              if (x5 <= 0x4192cc00) {
                if ((uint32_t)x2 <= 0x44bd2770u) {
                  if ((uint32_t)x5 <= 0x413da800u) sum += 513;
                  else sum += 418;
                } else {
                  if (x3 <= 0x4133a000) sum += 514;
                  else sum += 577;
                }
              } else {
                if ((uint32_t)x2 <= 0x44fb3bd6u) {
                  if (x3 <= 0x413e2800) sum += 354;
                  else sum += 507;
                } else {
                  if (x5 <= 0x41af5800) sum += 484;
                  else sum += 378;
                }
              }
            }
          } else {
            if ((uint32_t)x1 <= 0x41fd5564u) {
              if (x2 <= 0x450229b6) {
                if (x3 <= 0x41688800) {
                  if (x5 <= 0x41bbf400) sum += 485;
                  else sum += 379;
                } else {
                  if (x5 <= 0x41cc8800) sum += 560;
                  else sum += 435;
                }
              } else {
                if (x3 <= 0x41648000) {
                  if (x4 <= 0x44926300) sum += 580;
                  else sum += 434;
                } else {
                  if ((uint32_t)x1 <= 0x419a1466u) sum += 614;
                  else sum += 719;
                }
              }
            } else {
              if ((uint32_t)x3 <= 0x415dd800u) {
                if (x5 <= 0x41913400) {
                  if (x2 <= 0x44ea10d0) sum += 599;
                  else sum += 685;
                } else {
                  if (x5 <= 0x41bce400) sum += 560;
                  else sum += 424;
                }
              } else {
                if (x2 <= 0x450ffad9) {
                  if (x5 <= 0x41a82c00) sum += 714;
                  else sum += 589;
                } else {
                  if (x3 <= 0x4172c800) sum += 791;
                  else sum += 906;
                }
              }
            }
          }
        }
      } else {
        if (x3 <= 0x41ca2400) {
          if (x3 <= 0x41a6a800) {
            if (x1 <= 0x4201bcb0) {
              if (x2 <= 0x44de6d8f) {
                if ((uint32_t)x3 <= 0x41923400u) {
                  if ((uint32_t)x2 <= 0x447eb3ddu) sum += 432;
                  else sum += 618;
                } else {
                  if (x5 <= 0x41ebb800) sum += 710;
                  else sum += 504;
                }
              } else {
                if (x5 <= 0x41f0d400) {
                  if (x3 <= 0x41921000) sum += 736;
                  else sum += 818;
                } else {
                  if ((uint32_t)x4 <= 0x446ac400u) sum += 677;
                  else sum += 576;
                }
              }
            } else {
              if (x2 <= 0x44f57f05) {
                if (x3 <= 0x41951c00) {
                  if (x5 <= 0x41a85400) sum += 812;
                  else sum += 652;
                } else {
                  if (x1 <= 0x4224e2f6) sum += 853;
                  else sum += 983;
                }
              } else {
                if (x1 <= 0x421d449a) {
                  if (x3 <= 0x41971c00) sum += 865;
                  else sum += 970;
                } else {
                  if ((uint32_t)x3 <= 0x4189b400u) sum += 898;
                  else sum += 1056;
                }
              }
            }
          } else {
            if ((uint32_t)x1 <= 0x41fccb69u) {
              if (x2 <= 0x44dd6af6) {
                if (x5 <= 0x41df8000) {
                  if ((uint32_t)x1 <= 0x41881106u) sum += 772;
                  else sum += 883;
                } else {
                  if ((uint32_t)x2 <= 0x44b959edu) sum += 567;
                  else sum += 747;
                }
              } else {
                if (x3 <= 0x41b84800) {
                  if (x2 <= 0x45013215) sum += 851;
                  else sum += 1027;
                } else {
                  if ((uint32_t)x4 <= 0x441ff600u) sum += 1136;
                  else sum += 982;
                }
              }
            } else {
              if (x1 <= 0x421e327a) {
                if (x2 <= 0x44e44ab8) {
                  if ((uint32_t)x3 <= 0x41ab9c00u) sum += 834;
                  else sum += 996;
                } else {
                  if (x4 <= 0x4426cc00) sum += 1173;
                  else sum += 983;
                }
              } else {
                if ((uint32_t)x2 <= 0x447c1c4au) {
                  if ((uint32_t)x0 <= 0x3f2c2530u) sum += 877;
                  else sum += 1055;
                } else {
                  if (x2 <= 0x44fb4bbe) sum += 1161;
                  else sum += 1319;
                }
              }
            }
          }
        } else {
          if (x1 <= 0x41ff5a72) {
            if ((uint32_t)x3 <= 0x41e20c00u) {
              if (x5 <= 0x420e4800) {
                if ((uint32_t)x2 <= 0x44a339acu) {
                  if ((uint32_t)x4 <= 0x437ac800u) sum += 1133;
                  else sum += 896;
                } else {
                  if ((uint32_t)x4 <= 0x43f4ec00u) sum += 1140;
                  else sum += 1016;
                }
              } else {
                sum += 728;
              }
            } else {
              if (x2 <= 0x44bd5c8e) {
                if (x3 <= 0x42047c00) {
                  if ((uint32_t)x1 <= 0x4159ad9du) sum += 945;
                  else sum += 1129;
                } else {
                  if (x1 <= 0x41cb879c) sum += 1190;
                  else sum += 1332;
                }
              } else {
                if ((uint32_t)x4 <= 0x44124a00u) {
                  if ((uint32_t)x3 <= 0x41fb4800u) sum += 1350;
                  else sum += 1515;
                } else {
                  if (x4 <= 0x44706e00) sum += 1248;
                  else sum += 1035;
                }
              }
            }
          } else {
            if (x3 <= 0x41f65400) {
              if ((uint32_t)x1 <= 0x421a7361u) {
                if ((uint32_t)x3 <= 0x41db9000u) {
                  if ((uint32_t)x2 <= 0x44838a93u) sum += 972;
                  else sum += 1171;
                } else {
                  if (x2 <= 0x44c3898c) sum += 1231;
                  else sum += 1370;
                }
              } else {
                if (x2 <= 0x44d3383b) {
                  if (x5 <= 0x41b96400) sum += 1371;
                  else sum += 1171;
                } else {
                  if ((uint32_t)x3 <= 0x41d41000u) sum += 1349;
                  else sum += 1534;
                }
              }
            } else {
              if (x1 <= 0x42229cac) {
                if ((uint32_t)x2 <= 0x44aaa5b9u) {
                  if (x4 <= 0x43b5a400) sum += 1454;
                  else sum += 1237;
                } else {
                  if (x4 <= 0x4412e000) sum += 1612;
                  else sum += 1361;
                }
              } else {
                if (x2 <= 0x44b8a0a5) {
                  if ((uint32_t)x5 <= 0x415c8800u) sum += 1784;
                  else sum += 1524;
                } else {
                  if ((uint32_t)x0 <= 0x3fd876eau) sum += 1909;
                  else sum += 1686;
                }
              }
            }
          }
        }
      }
    } else {
      if (x3 <= 0x42780e00) {
        if (x3 <= 0x423f3200) {
          if ((uint32_t)x1 <= 0x41ff9bc7u) {
            if (x3 <= 0x422ad000) {
              if ((uint32_t)x2 <= 0x448e89d1u) {
                if (x1 <= 0x41e532d2) {
                  if ((uint32_t)x2 <= 0x44692434u) sum += 1139;
                  else sum += 1311;
                } else {
                  sum += 1479;
                }
              } else {
                if (x1 <= 0x41d675d0) {
                  if (x2 <= 0x44e14aee) sum += 1422;
                  else sum += 1734;
                } else {
                  if (x4 <= 0x442dd400) sum += 1675;
                  else sum += 1309;
                }
              }
            } else {
              if (x2 <= 0x44ae6cd1) {
                if ((uint32_t)x1 <= 0x417e8e25u) {
                  if ((uint32_t)x0 <= 0x3f8ea50du) sum += 1303;
                  else sum += 1486;
                } else {
                  if ((uint32_t)x4 <= 0x43aab400u) sum += 1796;
                  else sum += 1549;
                }
              } else {
                if (x4 <= 0x441e6600) {
                  if ((uint32_t)x1 <= 0x41b16cacu) sum += 1764;
                  else sum += 1992;
                } else {
                  if (x4 <= 0x444be800) sum += 1671;
                  else sum += 1410;
                }
              }
            }
          } else {
            if ((uint32_t)x3 <= 0x4222a000u) {
              if ((uint32_t)x2 <= 0x4490ea73u) {
                if ((uint32_t)x1 <= 0x42189119u) {
                  if (x2 <= 0x4474d49d) sum += 1330;
                  else sum += 1575;
                } else {
                  if (x5 <= 0x418c0c00) sum += 1754;
                  else sum += 1538;
                }
              } else {
                if (x1 <= 0x421d8db1) {
                  if ((uint32_t)x4 <= 0x43ae3800u) sum += 1915;
                  else sum += 1705;
                } else {
                  if (x5 <= 0x41adc400) sum += 2036;
                  else sum += 1862;
                }
              }
            } else {
              if ((uint32_t)x2 <= 0x4493c09du) {
                if (x4 <= 0x438c3c00) {
                  if (x0 <= 0x3f6b43e3) sum += 1854;
                  else sum += 2123;
                } else {
                  if ((uint32_t)x3 <= 0x422a6a00u) sum += 1481;
                  else sum += 1723;
                }
              } else {
                if (x5 <= 0x41d38400) {
                  if (x3 <= 0x4233b200) sum += 2127;
                  else sum += 2332;
                } else {
                  if ((uint32_t)x2 <= 0x44be29c1u) sum += 1725;
                  else sum += 1985;
                }
              }
            }
          }
        } else {
          if (x1 <= 0x420264ad) {
            if ((uint32_t)x3 <= 0x4259e600u) {
              if ((uint32_t)x2 <= 0x4487ee41u) {
                if (x1 <= 0x41c739aa) {
                  if (x2 <= 0x446bdeff) sum += 1470;
                  else sum += 1640;
                } else {
                  if (x2 <= 0x446e41ff) sum += 1748;
                  else sum += 1918;
                }
              } else {
                if ((uint32_t)x4 <= 0x43d80400u) {
                  if (x1 <= 0x41de9041) sum += 2050;
                  else sum += 2391;
                } else {
                  if (x2 <= 0x44caefbd) sum += 1769;
                  else sum += 2109;
                }
              }
            } else {
              if ((uint32_t)x2 <= 0x448afd31u) {
                if ((uint32_t)x1 <= 0x41b0e6a6u) {
                  if (x4 <= 0x43af0000) sum += 1794;
                  else sum += 1591;
                } else {
                  if (x4 <= 0x43a98800) sum += 2139;
                  else sum += 1774;
                }
              } else {
                if (x1 <= 0x41cc3c9d) {
                  if ((uint32_t)x1 <= 0x415854fcu) sum += 1954;
                  else sum += 2179;
                } else {
                  if (x4 <= 0x440e6200) sum += 2485;
                  else sum += 2209;
                }
              }
            }
          } else {
            if ((uint32_t)x3 <= 0x42543000u) {
              if ((uint32_t)x1 <= 0x421c80f0u) {
                if ((uint32_t)x2 <= 0x4473de71u) {
                  if ((uint32_t)x3 <= 0x42464000u) sum += 1678;
                  else sum += 2005;
                } else {
                  if (x4 <= 0x44105600) sum += 2319;
                  else sum += 1873;
                }
              } else {
                if (x2 <= 0x44a25308) {
                  if ((uint32_t)x0 <= 0x3f729cf8u) sum += 2178;
                  else sum += 2387;
                } else {
                  if (x2 <= 0x44c450ed) sum += 2566;
                  else sum += 2762;
                }
              }
            } else {
              if ((uint32_t)x2 <= 0x4497581eu) {
                if ((uint32_t)x1 <= 0x421d1fb1u) {
                  if (x2 <= 0x446defd5) sum += 2201;
                  else sum += 2432;
                } else {
                  if ((uint32_t)x2 <= 0x44365ed9u) sum += 2301;
                  else sum += 2674;
                }
              } else {
                if (x4 <= 0x43d99400) {
                  if (x5 <= 0x41d22400) sum += 2934;
                  else sum += 2630;
                } else {
                  if (x4 <= 0x44131200) sum += 2655;
                  else sum += 2273;
                }
              }
            }
          }
        }
      } else {
        if (x1 <= 0x4208b5ff) {
          if (x3 <= 0x42a26a00) {
            if (x1 <= 0x41e96e12) {
              if (x3 <= 0x428e9100) {
                if ((uint32_t)x2 <= 0x445992f2u) {
                  if ((uint32_t)x1 <= 0x41a57a4bu) sum += 1775;
                  else sum += 2049;
                } else {
                  if ((uint32_t)x5 <= 0x41d18000u) sum += 2514;
                  else sum += 2268;
                }
              } else {
                if ((uint32_t)x2 <= 0x44743ad6u) {
                  if ((uint32_t)x2 <= 0x443ad220u) sum += 2107;
                  else sum += 2399;
                } else {
                  if ((uint32_t)x1 <= 0x41648456u) sum += 2450;
                  else sum += 2857;
                }
              }
            } else {
              if (x3 <= 0x42934200) {
                if (x2 <= 0x44ab42b5) {
                  if ((uint32_t)x2 <= 0x44664ecdu) sum += 2368;
                  else sum += 2608;
                } else {
                  if ((uint32_t)x3 <= 0x42883c00u) sum += 2896;
                  else sum += 3127;
                }
              } else {
                if ((uint32_t)x2 <= 0x445cb5d2u) {
                  sum += 2852;
                } else {
                  if ((uint32_t)x4 <= 0x43b73400u) sum += 3457;
                  else sum += 3102;
                }
              }
            }
          } else {
            if ((uint32_t)x2 <= 0x448190a0u) {
              if (x1 <= 0x41c8db85) {
                if ((uint32_t)x2 <= 0x4445fa10u) {
                  if (x4 <= 0x436e4800) sum += 2574;
                  else sum += 2143;
                } else {
                  if ((uint32_t)x5 <= 0x41bfbc00u) sum += 3061;
                  else sum += 2508;
                }
              } else {
                if (x2 <= 0x445aa99a) {
                  if (x4 <= 0x43716800) sum += 3154;
                  else sum += 2638;
                } else {
                  if ((uint32_t)x5 <= 0x41b4c800u) sum += 3634;
                  else sum += 3028;
                }
              }
            } else {
              if (x1 <= 0x41c56f86) {
                if (x3 <= 0x42bde600) {
                  if (x5 <= 0x42204200) sum += 3151;
                  else sum += 2700;
                } else {
                  if ((uint32_t)x1 <= 0x4188e362u) sum += 3345;
                  else sum += 3672;
                }
              } else {
                if (x4 <= 0x43eeac00) {
                  if (x0 <= 0x3fed80d5) sum += 3740;
                  else sum += 4282;
                } else {
                  if (x2 <= 0x44ac943b) sum += 3047;
                  else sum += 3705;
                }
              }
            }
          }
        } else {
          if ((uint32_t)x3 <= 0x429a3100u) {
            if (x3 <= 0x428eec00) {
              if ((uint32_t)x1 <= 0x421c90b1u) {
                if ((uint32_t)x2 <= 0x445334bau) {
                  sum += 2458;
                } else {
                  if (x5 <= 0x41ea7c00) sum += 3009;
                  else sum += 2621;
                }
              } else {
                if (x2 <= 0x4495f7e9) {
                  if (x4 <= 0x43a41000) sum += 3071;
                  else sum += 2603;
                } else {
                  if ((uint32_t)x2 <= 0x44a6ec0eu) sum += 3228;
                  else sum += 3476;
                }
              }
            } else {
              if (x1 <= 0x422ebd49) {
                if ((uint32_t)x2 <= 0x448a74ffu) {
                  if (x4 <= 0x437d2000) sum += 3262;
                  else sum += 2744;
                } else {
                  if ((uint32_t)x4 <= 0x43959c00u) sum += 3916;
                  else sum += 3357;
                }
              } else {
                sum += 3909;
              }
            }
          } else {
            if (x3 <= 0x42b1c000) {
              if ((uint32_t)x2 <= 0x4484505bu) {
                if ((uint32_t)x1 <= 0x421ecfa4u) {
                  if (x5 <= 0x41948c00) sum += 3392;
                  else sum += 3090;
                } else {
                  if ((uint32_t)x3 <= 0x42a0d400u) sum += 3390;
                  else sum += 3848;
                }
              } else {
                if (x4 <= 0x43b28400) {
                  if ((uint32_t)x4 <= 0x4380e800u) sum += 4531;
                  else sum += 4010;
                } else {
                  if ((uint32_t)x2 <= 0x44a1c2e5u) sum += 3318;
                  else sum += 3778;
                }
              }
            } else {
              if (x2 <= 0x449a4d66) {
                if (x1 <= 0x42222ace) {
                  if (x3 <= 0x42be5b00) sum += 3679;
                  else sum += 3985;
                } else {
                  if (x0 <= 0x3fb7b8dd) sum += 4209;
                  else sum += 4545;
                }
              } else {
                if ((uint32_t)x4 <= 0x43b4dc00u) {
                  sum += 5100;
                } else {
                  if ((uint32_t)x1 <= 0x421b1ca4u) sum += 4181;
                  else sum += 4503;
                }
              }
            }
          }
        }
      }
    }
    if (x3 <= 0x420b4200) {
      if (x3 <= 0x417ca800) {
        if (x3 <= 0x411ad800) {
          if (x3 <= 0x40dd7000) {
            if (x5 <= 0x416a7800) {
              if (x3 <= 0x40baf000) {
                if (x1 <= 0x4209a240) {
                  if (x2 <= 0x453b5c1e) sum += 173;
                  else sum += 235;
                } else {
                  if (x5 <= 0x41347800) sum += 243;
                  else sum += 194;
                }
              } else {
                if (x1 <= 0x42086f14) {
                  if (x2 <= 0x4521130c) sum += 215;
                  else sum += 273;
                } else {
                  if (x2 <= 0x451406c9) sum += 266;
                  else sum += 311;
                }
              }
            } else {
              if ((uint32_t)x3 <= 0x40bce000u) {
                if ((uint32_t)x2 <= 0x44c799d2u) {
                  if (x0 <= 0x3f5a2944) sum += 46;
                  else sum += 0;
                } else {
                  if (x5 <= 0x41a76c00) sum += 121;
                  else sum += 0;
                }
              } else {
                if (x5 <= 0x41989400) {
                  if (x2 <= 0x45195cbe) sum += 169;
                  else sum += 224;
                } else {
                  if (x5 <= 0x41a95000) sum += 124;
                  else sum += 27;
                }
              }
            }
          } else {
            if ((uint32_t)x1 <= 0x41f3c519u) {
              if (x5 <= 0x419ba000) {
                if (x3 <= 0x4108c800) {
                  if ((uint32_t)x2 <= 0x44ded27au) sum += 229;
                  else sum += 293;
                } else {
                  if (x2 <= 0x45033b31) sum += 308;
                  else sum += 382;
                }
              } else {
                if ((uint32_t)x3 <= 0x40f61000u) {
                  if ((uint32_t)x2 <= 0x44e27a0du) sum += 72;
                  else sum += 145;
                } else {
                  if ((uint32_t)x2 <= 0x44e7a6beu) sum += 166;
                  else sum += 245;
                }
              }
            } else {
              if (x3 <= 0x41098000) {
                if (x5 <= 0x4169d000) {
                  if (x3 <= 0x40f8b000) sum += 332;
                  else sum += 380;
                } else {
                  if (x2 <= 0x4512669e) sum += 248;
                  else sum += 332;
                }
              } else {
                if (x2 <= 0x45198129) {
                  if ((uint32_t)x5 <= 0x41410800u) sum += 435;
                  else sum += 363;
                } else {
                  if (x1 <= 0x421aba70) sum += 435;
                  else sum += 503;
                }
              }
            }
          }
        } else {
          if (x3 <= 0x41436800) {
            if ((uint32_t)x1 <= 0x42022743u) {
              if (x2 <= 0x450e4eee) {
                if (x5 <= 0x41a77c00) {
                  if (x3 <= 0x412ff000) sum += 363;
                  else sum += 433;
                } else {
                  if ((uint32_t)x2 <= 0x44b94e93u) sum += 230;
                  else sum += 326;
                }
              } else {
                if (x4 <= 0x448d1d00) {
                  if (x3 <= 0x412ff800) sum += 460;
                  else sum += 534;
                } else {
                  if (x3 <= 0x412a2000) sum += 335;
                  else sum += 441;
                }
              }
            } else {
              if (x5 <= 0x418cd000) {
                if ((uint32_t)x3 <= 0x41243800u) {
                  if (x5 <= 0x41652800) sum += 498;
                  else sum += 435;
                } else {
                  if (x2 <= 0x45098f73) sum += 518;
                  else sum += 591;
                }
              } else {
                if (x3 <= 0x41317800) {
                  if (x2 <= 0x4504d941) sum += 341;
                  else sum += 452;
                } else {
                  if (x2 <= 0x45087678) sum += 469;
                  else sum += 550;
                }
              }
            }
          } else {
            if ((uint32_t)x1 <= 0x41e8ac71u) {
              if (x2 <= 0x45024796) {
                if (x5 <= 0x41a48400) {
                  if (x3 <= 0x415e0800) sum += 484;
                  else sum += 555;
                } else {
                  if ((uint32_t)x3 <= 0x41560800u) sum += 347;
                  else sum += 454;
                }
              } else {
                if (x4 <= 0x446a2e00) {
                  if (x3 <= 0x415de000) sum += 573;
                  else sum += 657;
                } else {
                  if (x2 <= 0x451197a9) sum += 478;
                  else sum += 625;
                }
              }
            } else {
              if (x3 <= 0x41659800) {
                if (x2 <= 0x450ed831) {
                  if (x5 <= 0x41969000) sum += 609;
                  else sum += 514;
                } else {
                  if (x4 <= 0x4438c400) sum += 737;
                  else sum += 625;
                }
              } else {
                if (x2 <= 0x4508ede0) {
                  if (x5 <= 0x4197c400) sum += 715;
                  else sum += 613;
                } else {
                  if (x1 <= 0x422904eb) sum += 784;
                  else sum += 906;
                }
              }
            }
          }
        }
      } else {
        if (x3 <= 0x41c63c00) {
          if (x3 <= 0x41a6a400) {
            if (x1 <= 0x42015a6d) {
              if (x3 <= 0x41952400) {
                if (x2 <= 0x44ed952a) {
                  if ((uint32_t)x1 <= 0x41972a4bu) sum += 555;
                  else sum += 652;
                } else {
                  if (x4 <= 0x4482c300) sum += 729;
                  else sum += 609;
                }
              } else {
                if (x2 <= 0x44d56a80) {
                  if (x5 <= 0x41ccfc00) sum += 715;
                  else sum += 555;
                } else {
                  if ((uint32_t)x4 <= 0x442f9600u) sum += 876;
                  else sum += 736;
                }
              }
            } else {
              if ((uint32_t)x3 <= 0x418e9400u) {
                if (x2 <= 0x44e85b6b) {
                  if (x5 <= 0x41a66800) sum += 774;
                  else sum += 625;
                } else {
                  if (x1 <= 0x421b9313) sum += 806;
                  else sum += 917;
                }
              } else {
                if (x2 <= 0x44ee3781) {
                  if (x5 <= 0x41bf6000) sum += 892;
                  else sum += 711;
                } else {
                  if (x1 <= 0x421df0ad) sum += 938;
                  else sum += 1054;
                }
              }
            }
          } else {
            if ((uint32_t)x1 <= 0x41ef7594u) {
              if (x2 <= 0x44daa933) {
                if (x5 <= 0x41d0c400) {
                  if ((uint32_t)x2 <= 0x44a765ffu) sum += 777;
                  else sum += 877;
                } else {
                  if ((uint32_t)x2 <= 0x44a794b8u) sum += 598;
                  else sum += 722;
                }
              } else {
                if (x5 <= 0x41eb5c00) {
                  if ((uint32_t)x3 <= 0x41b4b000u) sum += 901;
                  else sum += 1050;
                } else {
                  if ((uint32_t)x3 <= 0x41b35800u) sum += 660;
                  else sum += 842;
                }
              }
            } else {
              if (x1 <= 0x421e8aa8) {
                if (x2 <= 0x44f9aa84) {
                  if (x4 <= 0x44350e00) sum += 992;
                  else sum += 823;
                } else {
                  if (x4 <= 0x44202800) sum += 1211;
                  else sum += 1038;
                }
              } else {
                if (x2 <= 0x44fb6a0d) {
                  if ((uint32_t)x2 <= 0x446249e2u) sum += 907;
                  else sum += 1135;
                } else {
                  if (x1 <= 0x422d5a3b) sum += 1275;
                  else sum += 1454;
                }
              }
            }
          }
        } else {
          if (x1 <= 0x42071d36) {
            if ((uint32_t)x3 <= 0x41e24c00u) {
              if (x2 <= 0x44cf8026) {
                if (x1 <= 0x41b72b54) {
                  if (x4 <= 0x4410ec00) sum += 929;
                  else sum += 810;
                } else {
                  if (x3 <= 0x41d68800) sum += 962;
                  else sum += 1100;
                }
              } else {
                if (x4 <= 0x4443b400) {
                  if ((uint32_t)x4 <= 0x43e29000u) sum += 1325;
                  else sum += 1128;
                } else {
                  if (x2 <= 0x44e9e531) sum += 881;
                  else sum += 1040;
                }
              }
            } else {
              if (x2 <= 0x44bd5c8e) {
                if ((uint32_t)x1 <= 0x41aa36feu) {
                  if ((uint32_t)x3 <= 0x41f4c400u) sum += 920;
                  else sum += 1092;
                } else {
                  if (x3 <= 0x42071c00) sum += 1167;
                  else sum += 1397;
                }
              } else {
                if (x4 <= 0x443ed200) {
                  if ((uint32_t)x3 <= 0x41f69000u) sum += 1288;
                  else sum += 1420;
                } else {
                  if (x2 <= 0x44edb1ac) sum += 1106;
                  else sum += 1379;
                }
              }
            }
          } else {
            if ((uint32_t)x3 <= 0x41e5c800u) {
              if ((uint32_t)x1 <= 0x421c4700u) {
                if ((uint32_t)x2 <= 0x44831e86u) {
                  sum += 1014;
                } else {
                  if (x4 <= 0x43f87000) sum += 1290;
                  else sum += 1137;
                }
              } else {
                if ((uint32_t)x2 <= 0x448d2fbdu) {
                  if (x4 <= 0x43642000) sum += 1288;
                  else sum += 1086;
                } else {
                  if (x5 <= 0x41cc2c00) sum += 1397;
                  else sum += 1185;
                }
              }
            } else {
              if ((uint32_t)x2 <= 0x44aa97beu) {
                if (x5 <= 0x41a13800) {
                  if ((uint32_t)x2 <= 0x445a4d4cu) sum += 1311;
                  else sum += 1484;
                } else {
                  if ((uint32_t)x2 <= 0x448e7f35u) sum += 1116;
                  else sum += 1332;
                }
              } else {
                if (x4 <= 0x440ec600) {
                  if (x3 <= 0x41ff8800) sum += 1529;
                  else sum += 1689;
                } else {
                  if ((uint32_t)x2 <= 0x44d6de1au) sum += 1230;
                  else sum += 1471;
                }
              }
            }
          }
        }
      }
    } else {
      if (x3 <= 0x42787000) {
        if (x3 <= 0x42454c00) {
          if (x1 <= 0x41ff9d42) {
            if (x3 <= 0x42264e00) {
              if ((uint32_t)x2 <= 0x449ba5aeu) {
                if (x4 <= 0x43ff1400) {
                  if ((uint32_t)x2 <= 0x447acf65u) sum += 1196;
                  else sum += 1389;
                } else {
                  sum += 1007;
                }
              } else {
                if (x1 <= 0x41d68452) {
                  if (x2 <= 0x44dbfe02) sum += 1388;
                  else sum += 1618;
                } else {
                  if (x4 <= 0x44140c00) sum += 1692;
                  else sum += 1479;
                }
              }
            } else {
              if ((uint32_t)x2 <= 0x44879195u) {
                if ((uint32_t)x1 <= 0x4153f191u) {
                  sum += 1251;
                } else {
                  if (x4 <= 0x43b92800) sum += 1602;
                  else sum += 1316;
                }
              } else {
                if ((uint32_t)x4 <= 0x43b41400u) {
                  if (x2 <= 0x4491818f) sum += 1922;
                  else sum += 2123;
                } else {
                  if (x2 <= 0x44bb5c2c) sum += 1592;
                  else sum += 1766;
                }
              }
            }
          } else {
            if (x3 <= 0x422d5400) {
              if ((uint32_t)x2 <= 0x449125efu) {
                if ((uint32_t)x1 <= 0x421ddf61u) {
                  if (x5 <= 0x41a58c00) sum += 1556;
                  else sum += 1358;
                } else {
                  if ((uint32_t)x2 <= 0x44444892u) sum += 1526;
                  else sum += 1748;
                }
              } else {
                if ((uint32_t)x3 <= 0x42184e00u) {
                  if ((uint32_t)x4 <= 0x43af0000u) sum += 1998;
                  else sum += 1699;
                } else {
                  if (x1 <= 0x4228daa3) sum += 1907;
                  else sum += 2158;
                }
              }
            } else {
              if (x1 <= 0x421ec1d5) {
                if ((uint32_t)x2 <= 0x44893797u) {
                  if (x4 <= 0x43921800) sum += 1779;
                  else sum += 1484;
                } else {
                  if (x5 <= 0x41c9b800) sum += 2168;
                  else sum += 1930;
                }
              } else {
                if ((uint32_t)x2 <= 0x4493dc6au) {
                  if (x3 <= 0x423d3000) sum += 2046;
                  else sum += 2320;
                } else {
                  if ((uint32_t)x4 <= 0x43bbe400u) sum += 2555;
                  else sum += 2246;
                }
              }
            }
          }
        } else {
          if (x1 <= 0x42073f2a) {
            if ((uint32_t)x2 <= 0x448afd31u) {
              if (x4 <= 0x43a6cc00) {
                if ((uint32_t)x2 <= 0x4438782au) {
                  sum += 1681;
                } else {
                  if (x3 <= 0x42670400) sum += 1918;
                  else sum += 2126;
                }
              } else {
                if (x3 <= 0x42636200) {
                  if ((uint32_t)x2 <= 0x44739182u) sum += 1416;
                  else sum += 1640;
                } else {
                  if (x0 <= 0x3f97b29b) sum += 1938;
                  else sum += 1565;
                }
              }
            } else {
              if ((uint32_t)x1 <= 0x41b7e53cu) {
                if ((uint32_t)x3 <= 0x425b3e00u) {
                  if ((uint32_t)x2 <= 0x44aa8653u) sum += 1688;
                  else sum += 1919;
                } else {
                  if (x2 <= 0x44bc4c33) sum += 2021;
                  else sum += 2319;
                }
              } else {
                if (x4 <= 0x440c0a00) {
                  if (x3 <= 0x425c3400) sum += 2197;
                  else sum += 2451;
                } else {
                  if (x2 <= 0x44cc514e) sum += 1993;
                  else sum += 2451;
                }
              }
            }
          } else {
            if ((uint32_t)x3 <= 0x4255fe00u) {
              if (x2 <= 0x44a324d6) {
                if (x1 <= 0x4226fc46) {
                  if (x2 <= 0x44843cce) sum += 2099;
                  else sum += 2291;
                } else {
                  if ((uint32_t)x2 <= 0x447383c6u) sum += 2334;
                  else sum += 2642;
                }
              } else {
                if (x4 <= 0x43ed1c00) {
                  if (x0 <= 0x3ff16353) sum += 2590;
                  else sum += 2853;
                } else {
                  if (x2 <= 0x44c48f66) sum += 2091;
                  else sum += 2368;
                }
              }
            } else {
              if ((uint32_t)x2 <= 0x4474a424u) {
                if (x4 <= 0x4373c000) {
                  if ((uint32_t)x2 <= 0x4433febeu) sum += 2272;
                  else sum += 2641;
                } else {
                  sum += 2196;
                }
              } else {
                if (x4 <= 0x43d99400) {
                  if (x2 <= 0x44aaaa3e) sum += 2729;
                  else sum += 2989;
                } else {
                  if (x3 <= 0x426ad800) sum += 2433;
                  else sum += 2727;
                }
              }
            }
          }
        }
      } else {
        if (x1 <= 0x4203ac32) {
          if (x3 <= 0x42a3bb00) {
            if ((uint32_t)x2 <= 0x4485e633u) {
              if ((uint32_t)x3 <= 0x428fd400u) {
                if (x5 <= 0x41ccb400) {
                  if (x2 <= 0x4459cd55) sum += 2046;
                  else sum += 2460;
                } else {
                  sum += 1806;
                }
              } else {
                if (x1 <= 0x41fa7ef6) {
                  if (x2 <= 0x445982f2) sum += 2299;
                  else sum += 2544;
                } else {
                  sum += 2972;
                }
              }
            } else {
              if ((uint32_t)x1 <= 0x41b40796u) {
                if ((uint32_t)x3 <= 0x42863b00u) {
                  if ((uint32_t)x5 <= 0x41f28400u) sum += 2544;
                  else sum += 2087;
                } else {
                  if ((uint32_t)x2 <= 0x449d5fa4u) sum += 2363;
                  else sum += 2679;
                }
              } else {
                if (x3 <= 0x42908f00) {
                  if (x4 <= 0x43f80c00) sum += 2778;
                  else sum += 2455;
                } else {
                  if (x2 <= 0x44ade674) sum += 2960;
                  else sum += 3344;
                }
              }
            }
          } else {
            if ((uint32_t)x0 <= 0x3facc9a4u) {
              if (x4 <= 0x439fc400) {
                if (x1 <= 0x41c5e971) {
                  if (x2 <= 0x4455b642) sum += 2641;
                  else sum += 3053;
                } else {
                  if ((uint32_t)x2 <= 0x4434d94au) sum += 2895;
                  else sum += 3297;
                }
              } else {
                if (x3 <= 0x42b95b00) {
                  if ((uint32_t)x3 <= 0x42acbc00u) sum += 2585;
                  else sum += 2208;
                } else {
                  sum += 2813;
                }
              }
            } else {
              if (x1 <= 0x41d1dfbb) {
                if ((uint32_t)x3 <= 0x42b28500u) {
                  if (x2 <= 0x44b249e0) sum += 2862;
                  else sum += 3271;
                } else {
                  if ((uint32_t)x5 <= 0x41f3a000u) sum += 3603;
                  else sum += 3129;
                }
              } else {
                if (x2 <= 0x44b0d9c5) {
                  if (x4 <= 0x43ede400) sum += 3726;
                  else sum += 3171;
                } else {
                  sum += 4139;
                }
              }
            }
          }
        } else {
          if (x3 <= 0x42a36400) {
            if (x3 <= 0x4294ad00) {
              if ((uint32_t)x2 <= 0x448c99feu) {
                if (x1 <= 0x422b9778) {
                  if (x3 <= 0x428c0d00) sum += 2697;
                  else sum += 2955;
                } else {
                  if (x3 <= 0x42866a00) sum += 3043;
                  else sum += 3507;
                }
              } else {
                if ((uint32_t)x5 <= 0x41b3b800u) {
                  if ((uint32_t)x5 <= 0x419b7400u) sum += 3258;
                  else sum += 3556;
                } else {
                  if ((uint32_t)x2 <= 0x44a562ffu) sum += 2856;
                  else sum += 3178;
                }
              }
            } else {
              if ((uint32_t)x2 <= 0x448b9e67u) {
                if (x4 <= 0x43966400) {
                  if (x2 <= 0x445b4d98) sum += 3139;
                  else sum += 3532;
                } else {
                  sum += 2857;
                }
              } else {
                if (x4 <= 0x43bc4800) {
                  if (x5 <= 0x41c39400) sum += 3953;
                  else sum += 3630;
                } else {
                  if (x2 <= 0x44b61ef6) sum += 3183;
                  else sum += 3566;
                }
              }
            }
          } else {
            if ((uint32_t)x1 <= 0x421de430u) {
              if ((uint32_t)x2 <= 0x4482b1d5u) {
                if (x3 <= 0x42b84100) {
                  if ((uint32_t)x5 <= 0x41797000u) sum += 3531;
                  else sum += 3171;
                } else {
                  if (x1 <= 0x42119d1c) sum += 3621;
                  else sum += 4166;
                }
              } else {
                if ((uint32_t)x4 <= 0x43aab400u) {
                  if (x3 <= 0x42b59f00) sum += 4073;
                  else sum += 4593;
                } else {
                  if ((uint32_t)x0 <= 0x3fe54b19u) sum += 3547;
                  else sum += 3966;
                }
              }
            } else {
              if ((uint32_t)x3 <= 0x42b1f100u) {
                if (x2 <= 0x44a22b43) {
                  if (x4 <= 0x438f5c00) sum += 3989;
                  else sum += 3529;
                } else {
                  sum += 4280;
                }
              } else {
                if (x2 <= 0x448df3de) {
                  if (x4 <= 0x43878c00) sum += 4402;
                  else sum += 3931;
                } else {
                  if ((uint32_t)x5 <= 0x41b65400u) sum += 5064;
                  else sum += 4582;
                }
              }
            }
          }
        }
      }
    }
    (void)x;
    return sum;
}

SK_SHARED int32_t muon_rf_trees1_part5(const int32_t *x)
{
    const int32_t x0 = x[0];
    const int32_t x1 = x[1];
    const int32_t x2 = x[2];
    const int32_t x3 = x[3];
    const int32_t x4 = x[4];
    const int32_t x5 = x[5];
    int32_t sum = 0;
    if (x3 <= 0x420b5000) {
      if (x3 <= 0x417ca800) {
        if (x3 <= 0x411dd800) {
          if (x3 <= 0x40e1b000) {
            if (x5 <= 0x416ab800) {
              if (x3 <= 0x40bd7000) {
                if ((uint32_t)x1 <= 0x41e354fau) {
                  if (x2 <= 0x45317c76) sum += 117;
                  else sum += 167;
                } else {
                  if (x2 <= 0x45241ff4) sum += 161;
                  else sum += 207;
                }
              } else {
                if ((uint32_t)x1 <= 0x42048f49u) {
                  if (x2 <= 0x4510bde4) sum += 167;
                  else sum += 217;
                } else {
                  if ((uint32_t)x2 <= 0x4507df7au) sum += 218;
                  else sum += 267;
                }
              }
            } else {
              if ((uint32_t)x3 <= 0x40c3d000u) {
                if (x5 <= 0x418cbc00) {
                  if ((uint32_t)x2 <= 0x44fcb3dbu) sum += 46;
                  else sum += 108;
                } else {
                  if (x2 <= 0x4520cbbe) sum += 0;
                  else sum += 87;
                }
              } else {
                if (x2 <= 0x4512cc58) {
                  if ((uint32_t)x5 <= 0x4181f800u) sum += 138;
                  else sum += 76;
                } else {
                  if (x3 <= 0x40db4000) sum += 171;
                  else sum += 232;
                }
              }
            }
          } else {
            if (x1 <= 0x4207505b) {
              if (x2 <= 0x45159b83) {
                if (x5 <= 0x41a6d800) {
                  if (x3 <= 0x410d2800) sum += 221;
                  else sum += 278;
                } else {
                  if ((uint32_t)x3 <= 0x4101f800u) sum += 63;
                  else sum += 151;
                }
              } else {
                if (x3 <= 0x410a4000) {
                  if (x4 <= 0x45066c80) sum += 284;
                  else sum += 128;
                } else {
                  if ((uint32_t)x5 <= 0x41111800u) sum += 201;
                  else sum += 364;
                }
              }
            } else {
              if ((uint32_t)x3 <= 0x41041800u) {
                if (x5 <= 0x41835400) {
                  if ((uint32_t)x2 <= 0x44ff8f52u) sum += 278;
                  else sum += 330;
                } else {
                  if (x2 <= 0x4503f088) sum += 159;
                  else sum += 251;
                }
              } else {
                if (x2 <= 0x4518f262) {
                  if (x5 <= 0x41724800) sum += 368;
                  else sum += 291;
                } else {
                  if (x2 <= 0x453090b1) sum += 409;
                  else sum += 475;
                }
              }
            }
          }
        } else {
          if (x3 <= 0x414c4800) {
            if (x1 <= 0x420471fa) {
              if (x2 <= 0x4505138b) {
                if (x5 <= 0x41b8a400) {
                  if ((uint32_t)x3 <= 0x4132a000u) sum += 319;
                  else sum += 393;
                } else {
                  if (x5 <= 0x41da4c00) sum += 261;
                  else sum += 169;
                }
              } else {
                if (x4 <= 0x44b28400) {
                  if ((uint32_t)x1 <= 0x41b2288cu) sum += 386;
                  else sum += 461;
                } else {
                  if ((uint32_t)x4 <= 0x44d38600u) sum += 321;
                  else sum += 237;
                }
              }
            } else {
              if (x5 <= 0x41899000) {
                if (x3 <= 0x41320800) {
                  if (x1 <= 0x4226f6fe) sum += 443;
                  else sum += 502;
                } else {
                  if (x2 <= 0x4508aae8) sum += 500;
                  else sum += 588;
                }
              } else {
                if ((uint32_t)x3 <= 0x41359800u) {
                  if (x5 <= 0x419fac00) sum += 391;
                  else sum += 306;
                } else {
                  if ((uint32_t)x2 <= 0x44de67a7u) sum += 375;
                  else sum += 495;
                }
              }
            }
          } else {
            if (x1 <= 0x42066054) {
              if (x2 <= 0x45032795) {
                if (x5 <= 0x41a40c00) {
                  if ((uint32_t)x2 <= 0x44aad23du) sum += 424;
                  else sum += 518;
                } else {
                  if ((uint32_t)x2 <= 0x44a29e00u) sum += 295;
                  else sum += 423;
                }
              } else {
                if (x3 <= 0x41699800) {
                  if ((uint32_t)x2 <= 0x450ced71u) sum += 493;
                  else sum += 592;
                } else {
                  if ((uint32_t)x1 <= 0x4171fa21u) sum += 535;
                  else sum += 651;
                }
              }
            } else {
              if (x3 <= 0x416a9800) {
                if (x2 <= 0x4513d6c7) {
                  if ((uint32_t)x5 <= 0x41747800u) sum += 620;
                  else sum += 537;
                } else {
                  if (x1 <= 0x4227ee01) sum += 676;
                  else sum += 795;
                }
              } else {
                if (x5 <= 0x41887400) {
                  if (x2 <= 0x44ffacaf) sum += 705;
                  else sum += 816;
                } else {
                  if ((uint32_t)x2 <= 0x44ecdf86u) sum += 560;
                  else sum += 678;
                }
              }
            }
          }
        }
      } else {
        if (x3 <= 0x41bfc400) {
          if ((uint32_t)x1 <= 0x41fa0b5du) {
            if (x3 <= 0x41a56c00) {
              if (x2 <= 0x4502535c) {
                if ((uint32_t)x3 <= 0x418db400u) {
                  if (x5 <= 0x41c33400) sum += 583;
                  else sum += 497;
                } else {
                  if (x5 <= 0x41ea8800) sum += 659;
                  else sum += 506;
                }
              } else {
                if (x3 <= 0x4193f400) {
                  if (x4 <= 0x448e6200) sum += 733;
                  else sum += 559;
                } else {
                  if ((uint32_t)x1 <= 0x41a98c30u) sum += 772;
                  else sum += 884;
                }
              }
            } else {
              if ((uint32_t)x1 <= 0x417056b2u) {
                if (x2 <= 0x44efe330) {
                  if ((uint32_t)x3 <= 0x41acd400u) sum += 589;
                  else sum += 695;
                } else {
                  sum += 887;
                }
              } else {
                if (x5 <= 0x41e0ec00) {
                  if ((uint32_t)x2 <= 0x44a72992u) sum += 742;
                  else sum += 880;
                } else {
                  if (x3 <= 0x41b45c00) sum += 636;
                  else sum += 791;
                }
              }
            }
          } else {
            if (x3 <= 0x41a74c00) {
              if (x3 <= 0x4193cc00) {
                if ((uint32_t)x2 <= 0x44da4ba0u) {
                  if (x5 <= 0x41a72400) sum += 712;
                  else sum += 538;
                } else {
                  if (x1 <= 0x421cc655) sum += 754;
                  else sum += 867;
                }
              } else {
                if ((uint32_t)x2 <= 0x44af502bu) {
                  if ((uint32_t)x1 <= 0x421546ffu) sum += 672;
                  else sum += 823;
                } else {
                  if (x5 <= 0x41a64c00) sum += 950;
                  else sum += 830;
                }
              }
            } else {
              if (x2 <= 0x4506dbe5) {
                if ((uint32_t)x1 <= 0x4216520au) {
                  if ((uint32_t)x2 <= 0x449edb11u) sum += 819;
                  else sum += 968;
                } else {
                  if ((uint32_t)x4 <= 0x4356d800u) sum += 1178;
                  else sum += 1039;
                }
              } else {
                if (x4 <= 0x4405ca00) sum += 1346;
                else sum += 1198;
              }
            }
          }
        } else {
          if (x1 <= 0x4201b1f8) {
            if ((uint32_t)x3 <= 0x41e43c00u) {
              if (x2 <= 0x44e1ec14) {
                if (x4 <= 0x44285c00) {
                  if (x2 <= 0x44aeae57) sum += 871;
                  else sum += 1009;
                } else {
                  if ((uint32_t)x2 <= 0x44ab9bd0u) sum += 610;
                  else sum += 820;
                }
              } else {
                if (x4 <= 0x44398c00) {
                  if (x3 <= 0x41da4c00) sum += 1085;
                  else sum += 1242;
                } else {
                  if ((uint32_t)x3 <= 0x41ca1000u) sum += 856;
                  else sum += 1024;
                }
              }
            } else {
              if (x2 <= 0x44bb3226) {
                if ((uint32_t)x1 <= 0x4144c129u) {
                  if (x3 <= 0x4200c800) sum += 828;
                  else sum += 1062;
                } else {
                  if ((uint32_t)x2 <= 0x4463fc72u) sum += 903;
                  else sum += 1117;
                }
              } else {
                if (x4 <= 0x443ed200) {
                  if (x1 <= 0x41eab9e5) sum += 1265;
                  else sum += 1428;
                } else {
                  if (x3 <= 0x42008800) sum += 1050;
                  else sum += 1239;
                }
              }
            }
          } else {
            if (x3 <= 0x41f0c400) {
              if ((uint32_t)x3 <= 0x41d42c00u) {
                if ((uint32_t)x1 <= 0x421dcf09u) {
                  if ((uint32_t)x2 <= 0x44820679u) sum += 860;
                  else sum += 1085;
                } else {
                  if ((uint32_t)x2 <= 0x4494da6cu) sum += 1079;
                  else sum += 1264;
                }
              } else {
                if (x2 <= 0x44ee11b6) {
                  if ((uint32_t)x1 <= 0x4217f026u) sum += 1177;
                  else sum += 1309;
                } else {
                  if ((uint32_t)x3 <= 0x41e0c000u) sum += 1426;
                  else sum += 1548;
                }
              }
            } else {
              if ((uint32_t)x2 <= 0x44a91855u) {
                if (x5 <= 0x419fac00) {
                  if (x1 <= 0x42205ad3) sum += 1356;
                  else sum += 1506;
                } else {
                  if ((uint32_t)x2 <= 0x448b6eaau) sum += 1102;
                  else sum += 1306;
                }
              } else {
                if ((uint32_t)x4 <= 0x43e7a400u) {
                  if (x2 <= 0x44e7317a) sum += 1598;
                  else sum += 1805;
                } else {
                  if (x2 <= 0x44da6c73) sum += 1364;
                  else sum += 1554;
                }
              }
            }
          }
        }
      }
    } else {
      if (x3 <= 0x4278b200) {
        if (x3 <= 0x42385e00) {
          if (x1 <= 0x41ff9d28) {
            if ((uint32_t)x3 <= 0x421d9400u) {
              if ((uint32_t)x2 <= 0x4498a94eu) {
                if ((uint32_t)x1 <= 0x41a51d5eu) {
                  if (x4 <= 0x43c1c000) sum += 1120;
                  else sum += 925;
                } else {
                  if (x2 <= 0x4489cec6) sum += 1227;
                  else sum += 1403;
                }
              } else {
                if ((uint32_t)x4 <= 0x43ede400u) {
                  if (x3 <= 0x4216aa00) sum += 1469;
                  else sum += 1630;
                } else {
                  if (x1 <= 0x41e0f1a7) sum += 1302;
                  else sum += 1486;
                }
              }
            } else {
              if ((uint32_t)x1 <= 0x41abf54cu) {
                if (x2 <= 0x44adb657) {
                  if ((uint32_t)x3 <= 0x42293800u) sum += 1209;
                  else sum += 1414;
                } else {
                  if (x4 <= 0x4455de00) sum += 1567;
                  else sum += 1147;
                }
              } else {
                if ((uint32_t)x2 <= 0x4487b702u) {
                  if ((uint32_t)x4 <= 0x4389e400u) sum += 1617;
                  else sum += 1326;
                } else {
                  if (x4 <= 0x440a1600) sum += 1752;
                  else sum += 1572;
                }
              }
            }
          } else {
            if (x3 <= 0x42233400) {
              if ((uint32_t)x2 <= 0x449c07fau) {
                if (x4 <= 0x43a34800) {
                  if (x2 <= 0x4474d49d) sum += 1497;
                  else sum += 1762;
                } else {
                  if (x2 <= 0x44918edf) sum += 1315;
                  else sum += 1490;
                }
              } else {
                if ((uint32_t)x1 <= 0x421a7361u) {
                  if (x3 <= 0x421a6e00) sum += 1610;
                  else sum += 1902;
                } else {
                  if ((uint32_t)x3 <= 0x42134200u) sum += 1784;
                  else sum += 1973;
                }
              }
            } else {
              if (x2 <= 0x44b5dc5c) {
                if ((uint32_t)x3 <= 0x422cb800u) {
                  if (x2 <= 0x449125ef) sum += 1635;
                  else sum += 1858;
                } else {
                  if (x1 <= 0x421e88cd) sum += 1869;
                  else sum += 2061;
                }
              } else {
                if ((uint32_t)x4 <= 0x43e67800u) {
                  if (x3 <= 0x422f0e00) sum += 2195;
                  else sum += 2376;
                } else {
                  if (x4 <= 0x44172c00) sum += 2026;
                  else sum += 1787;
                }
              }
            }
          }
        } else {
          if (x1 <= 0x4203adde) {
            if (x3 <= 0x425a3a00) {
              if ((uint32_t)x2 <= 0x449fb498u) {
                if ((uint32_t)x1 <= 0x419df701u) {
                  if ((uint32_t)x3 <= 0x42410c00u) sum += 1391;
                  else sum += 1600;
                } else {
                  if (x4 <= 0x43e99800) sum += 1788;
                  else sum += 1505;
                }
              } else {
                if ((uint32_t)x4 <= 0x43d93000u) {
                  if ((uint32_t)x1 <= 0x41e0b6c7u) sum += 2138;
                  else sum += 2358;
                } else {
                  if (x5 <= 0x420a6800) sum += 1913;
                  else sum += 1674;
                }
              }
            } else {
              if (x2 <= 0x44a576ca) {
                if ((uint32_t)x1 <= 0x419af746u) {
                  if ((uint32_t)x0 <= 0x3f8026fbu) sum += 1614;
                  else sum += 1778;
                } else {
                  if (x3 <= 0x426c9c00) sum += 1910;
                  else sum += 2168;
                }
              } else {
                if ((uint32_t)x4 <= 0x4402aa00u) {
                  if ((uint32_t)x3 <= 0x42652800u) sum += 2264;
                  else sum += 2501;
                } else {
                  if (x2 <= 0x44c25631) sum += 2037;
                  else sum += 2307;
                }
              }
            }
          } else {
            if ((uint32_t)x3 <= 0x42542800u) {
              if ((uint32_t)x2 <= 0x4493d3eeu) {
                if (x4 <= 0x439e9800) {
                  if (x2 <= 0x4484a72b) sum += 2078;
                  else sum += 2436;
                } else {
                  if ((uint32_t)x2 <= 0x448cdff3u) sum += 1662;
                  else sum += 1883;
                }
              } else {
                if (x4 <= 0x43f35c00) {
                  if (x2 <= 0x44c808ee) sum += 2395;
                  else sum += 2684;
                } else {
                  if ((uint32_t)x2 <= 0x44b7233du) sum += 1842;
                  else sum += 2105;
                }
              }
            } else {
              if ((uint32_t)x2 <= 0x449848c1u) {
                if (x4 <= 0x43a28000) {
                  if ((uint32_t)x2 <= 0x442e0887u) sum += 2125;
                  else sum += 2526;
                } else {
                  if ((uint32_t)x2 <= 0x448da25fu) sum += 1802;
                  else sum += 2279;
                }
              } else {
                if ((uint32_t)x4 <= 0x43bbe400u) {
                  if (x3 <= 0x4267d400) sum += 2806;
                  else sum += 3099;
                } else {
                  if (x2 <= 0x44c4d000) sum += 2450;
                  else sum += 2772;
                }
              }
            }
          }
        }
      } else {
        if (x1 <= 0x42051f56) {
          if (x3 <= 0x42a01500) {
            if (x1 <= 0x41d34ced) {
              if ((uint32_t)x2 <= 0x4488b047u) {
                if (x4 <= 0x43d35400) {
                  if ((uint32_t)x2 <= 0x444d7650u) sum += 2004;
                  else sum += 2256;
                } else {
                  sum += 1646;
                }
              } else {
                if ((uint32_t)x3 <= 0x42863b00u) {
                  if (x5 <= 0x42108200) sum += 2328;
                  else sum += 1902;
                } else {
                  if (x5 <= 0x42049600) sum += 2680;
                  else sum += 2430;
                }
              }
            } else {
              if (x3 <= 0x42932000) {
                if ((uint32_t)x0 <= 0x3f91e484u) {
                  if (x4 <= 0x4385fc00) sum += 2342;
                  else sum += 1876;
                } else {
                  if (x2 <= 0x44baf1dd) sum += 2598;
                  else sum += 2913;
                }
              } else {
                if (x2 <= 0x44a13cdb) {
                  if (x1 <= 0x41f85e2c) sum += 2736;
                  else sum += 3023;
                } else {
                  sum += 3215;
                }
              }
            }
          } else {
            if (x1 <= 0x41bbf93c) {
              if (x2 <= 0x4494192b) {
                if ((uint32_t)x0 <= 0x3f52a517u) {
                  if ((uint32_t)x5 <= 0x418bb000u) sum += 2583;
                  else sum += 2130;
                } else {
                  if ((uint32_t)x5 <= 0x41af4000u) sum += 3034;
                  else sum += 2624;
                }
              } else {
                if ((uint32_t)x3 <= 0x42a99800u) {
                  if (x2 <= 0x44a44264) sum += 2681;
                  else sum += 3000;
                } else {
                  if (x4 <= 0x441f2e00) sum += 3300;
                  else sum += 2842;
                }
              }
            } else {
              if ((uint32_t)x2 <= 0x4481e284u) {
                if (x3 <= 0x42b99100) {
                  if (x4 <= 0x43998400) sum += 2954;
                  else sum += 2477;
                } else {
                  if ((uint32_t)x1 <= 0x41ead653u) sum += 3096;
                  else sum += 3431;
                }
              } else {
                if ((uint32_t)x1 <= 0x41e0df0cu) {
                  if ((uint32_t)x4 <= 0x43d28c00u) sum += 3587;
                  else sum += 3074;
                } else {
                  if (x3 <= 0x42b9ae00) sum += 3541;
                  else sum += 3942;
                }
              }
            }
          }
        } else {
          if ((uint32_t)x3 <= 0x42999e00u) {
            if ((uint32_t)x3 <= 0x42889c00u) {
              if (x2 <= 0x4493510b) {
                if ((uint32_t)x1 <= 0x4216c222u) {
                  if (x4 <= 0x43761800) sum += 2562;
                  else sum += 2342;
                } else {
                  if ((uint32_t)x5 <= 0x4186a000u) sum += 3006;
                  else sum += 2686;
                }
              } else {
                if ((uint32_t)x5 <= 0x41c8ac00u) {
                  if (x2 <= 0x44aef11c) sum += 3024;
                  else sum += 3449;
                } else {
                  if (x3 <= 0x42824100) sum += 2761;
                  else sum += 2990;
                }
              }
            } else {
              if ((uint32_t)x2 <= 0x44870632u) {
                if (x1 <= 0x42234da4) {
                  if (x5 <= 0x41aa5000) sum += 2829;
                  else sum += 2596;
                } else {
                  if (x4 <= 0x433dd800) sum += 3431;
                  else sum += 2966;
                }
              } else {
                if (x5 <= 0x41ddf000) {
                  if ((uint32_t)x4 <= 0x438d0400u) sum += 3838;
                  else sum += 3420;
                } else {
                  if (x2 <= 0x44b51754) sum += 2808;
                  else sum += 3235;
                }
              }
            }
          } else {
            if ((uint32_t)x2 <= 0x446ba7aeu) {
              if (x3 <= 0x42b66d00) {
                if (x1 <= 0x4226cb5f) {
                  if (x5 <= 0x41948c00) sum += 3264;
                  else sum += 2915;
                } else {
                  if ((uint32_t)x3 <= 0x42a5eb00u) sum += 3271;
                  else sum += 3846;
                }
              } else {
                if (x2 <= 0x44439ec1) {
                  if ((uint32_t)x4 <= 0x4321b800u) sum += 3939;
                  else sum += 3602;
                } else {
                  sum += 4159;
                }
              }
            } else {
              if (x3 <= 0x42afcf00) {
                if ((uint32_t)x4 <= 0x4380e800u) {
                  sum += 4433;
                } else {
                  if ((uint32_t)x2 <= 0x448e7044u) sum += 3324;
                  else sum += 3824;
                }
              } else {
                if ((uint32_t)x1 <= 0x4216d4d9u) {
                  if ((uint32_t)x4 <= 0x439a4c00u) sum += 4234;
                  else sum += 3711;
                } else {
                  if ((uint32_t)x5 <= 0x41afb000u) sum += 4738;
                  else sum += 4307;
                }
              }
            }
          }
        }
      }
    }
    if (x3 <= 0x420de400) {
      if (x3 <= 0x4178b800) {
        if (x3 <= 0x411b1800) {
          if (x3 <= 0x40e4b000) {
            if ((uint32_t)x1 <= 0x41fa07efu) {
              if (x5 <= 0x416f1800) {
                if (x3 <= 0x40bd7000) {
                  if (x2 <= 0x4523c909) sum += 195;
                  else sum += 243;
                } else {
                  if (x2 <= 0x4520de1a) sum += 248;
                  else sum += 305;
                }
              } else {
                if (x5 <= 0x41a96000) {
                  if ((uint32_t)x3 <= 0x40ba1000u) sum += 124;
                  else sum += 198;
                } else {
                  if ((uint32_t)x3 <= 0x40bba000u) sum += 0;
                  else sum += 59;
                }
              }
            } else {
              if ((uint32_t)x3 <= 0x40bbf000u) {
                if (x5 <= 0x4136d800) {
                  if (x2 <= 0x45241fce) sum += 251;
                  else sum += 292;
                } else {
                  if (x5 <= 0x41830000) sum += 209;
                  else sum += 86;
                }
              } else {
                if (x5 <= 0x414c5800) {
                  if ((uint32_t)x2 <= 0x4502fdfcu) sum += 301;
                  else sum += 346;
                } else {
                  if (x2 <= 0x4511c039) sum += 226;
                  else sum += 297;
                }
              }
            }
          } else {
            if (x1 <= 0x420c4fe1) {
              if (x2 <= 0x45185d28) {
                if (x5 <= 0x41a57400) {
                  if (x3 <= 0x41089800) sum += 300;
                  else sum += 351;
                } else {
                  if ((uint32_t)x2 <= 0x44b6068eu) sum += 106;
                  else sum += 215;
                }
              } else {
                if (x3 <= 0x4103c800) {
                  if ((uint32_t)x1 <= 0x41ab9c03u) sum += 317;
                  else sum += 383;
                } else {
                  if ((uint32_t)x0 <= 0x3fdff69cu) sum += 492;
                  else sum += 416;
                }
              }
            } else {
              if (x3 <= 0x41097800) {
                if (x2 <= 0x451f36ca) {
                  if (x5 <= 0x41705000) sum += 386;
                  else sum += 317;
                } else {
                  if (x3 <= 0x40f6f000) sum += 410;
                  else sum += 464;
                }
              } else {
                if (x2 <= 0x45248305) {
                  if (x5 <= 0x419b2c00) sum += 449;
                  else sum += 288;
                } else {
                  if ((uint32_t)x2 <= 0x45323375u) sum += 516;
                  else sum += 563;
                }
              }
            }
          }
        } else {
          if (x3 <= 0x41433800) {
            if ((uint32_t)x1 <= 0x41e80060u) {
              if (x2 <= 0x45043e65) {
                if (x5 <= 0x4190d400) {
                  if (x4 <= 0x446cb800) sum += 432;
                  else sum += 330;
                } else {
                  if ((uint32_t)x2 <= 0x44a48db1u) sum += 266;
                  else sum += 363;
                }
              } else {
                if (x4 <= 0x44548000) {
                  if (x2 <= 0x451fbfc8) sum += 479;
                  else sum += 574;
                } else {
                  if (x3 <= 0x41339800) sum += 399;
                  else sum += 481;
                }
              }
            } else {
              if (x5 <= 0x41900000) {
                if ((uint32_t)x2 <= 0x44c61f67u) {
                  if ((uint32_t)x4 <= 0x4353b800u) sum += 572;
                  else sum += 470;
                } else {
                  if (x3 <= 0x41320800) sum += 537;
                  else sum += 598;
                }
              } else {
                if (x3 <= 0x41359800) {
                  if ((uint32_t)x2 <= 0x44fb34a7u) sum += 344;
                  else sum += 464;
                } else {
                  if (x1 <= 0x421a4556) sum += 481;
                  else sum += 581;
                }
              }
            }
          } else {
            if ((uint32_t)x1 <= 0x41fb63fdu) {
              if ((uint32_t)x2 <= 0x44cc444cu) {
                if (x5 <= 0x41ae6800) {
                  if (x4 <= 0x444b2000) sum += 525;
                  else sum += 390;
                } else {
                  if ((uint32_t)x2 <= 0x449964d3u) sum += 298;
                  else sum += 414;
                }
              } else {
                if (x4 <= 0x44864700) {
                  if (x2 <= 0x4509cf97) sum += 565;
                  else sum += 651;
                } else {
                  if (x2 <= 0x450b26d1) sum += 413;
                  else sum += 530;
                }
              }
            } else {
              if (x3 <= 0x415e8800) {
                if ((uint32_t)x5 <= 0x417a6800u) {
                  if ((uint32_t)x2 <= 0x44c5b0adu) sum += 617;
                  else sum += 700;
                } else {
                  if (x2 <= 0x450aa313) sum += 562;
                  else sum += 671;
                }
              } else {
                if ((uint32_t)x2 <= 0x4490bdd8u) {
                  if (x4 <= 0x43960000) sum += 677;
                  else sum += 475;
                } else {
                  if (x2 <= 0x451a9e80) sum += 724;
                  else sum += 892;
                }
              }
            }
          }
        }
      } else {
        if (x3 <= 0x41bf9c00) {
          if (x3 <= 0x419ffc00) {
            if (x1 <= 0x42063673) {
              if (x2 <= 0x4502fab6) {
                if (x5 <= 0x41eba000) {
                  if ((uint32_t)x3 <= 0x418a8400u) sum += 636;
                  else sum += 734;
                } else {
                  if ((uint32_t)x2 <= 0x44d964edu) sum += 428;
                  else sum += 563;
                }
              } else {
                if (x3 <= 0x41959000) {
                  if (x2 <= 0x4514c529) sum += 787;
                  else sum += 923;
                } else {
                  if ((uint32_t)x1 <= 0x41bc3cb2u) sum += 918;
                  else sum += 1115;
                }
              }
            } else {
              if ((uint32_t)x2 <= 0x44ad1d46u) {
                if (x4 <= 0x43af6400) {
                  if ((uint32_t)x2 <= 0x44876f46u) sum += 715;
                  else sum += 859;
                } else {
                  if (x1 <= 0x42236841) sum += 628;
                  else sum += 788;
                }
              } else {
                if (x3 <= 0x4192d400) {
                  if (x5 <= 0x41b52c00) sum += 883;
                  else sum += 722;
                } else {
                  if (x5 <= 0x41d87c00) sum += 993;
                  else sum += 725;
                }
              }
            }
          } else {
            if ((uint32_t)x1 <= 0x41f152e2u) {
              if (x2 <= 0x44efb4b5) {
                if (x5 <= 0x41de8400) {
                  if ((uint32_t)x2 <= 0x448f58c5u) sum += 755;
                  else sum += 874;
                } else {
                  if ((uint32_t)x2 <= 0x44c014dau) sum += 622;
                  else sum += 736;
                }
              } else {
                if ((uint32_t)x4 <= 0x4420be00u) {
                  if ((uint32_t)x0 <= 0x3ff1ad54u) sum += 1130;
                  else sum += 1009;
                } else {
                  if (x2 <= 0x4501e528) sum += 882;
                  else sum += 1014;
                }
              }
            } else {
              if (x1 <= 0x421ed023) {
                if ((uint32_t)x3 <= 0x41ac0c00u) {
                  if ((uint32_t)x2 <= 0x4499bd79u) sum += 793;
                  else sum += 965;
                } else {
                  if (x5 <= 0x41d54c00) sum += 1065;
                  else sum += 887;
                }
              } else {
                if ((uint32_t)x3 <= 0x41a96c00u) {
                  if ((uint32_t)x5 <= 0x417ee000u) sum += 1123;
                  else sum += 979;
                } else {
                  if ((uint32_t)x0 <= 0x3f3cb75fu) sum += 943;
                  else sum += 1191;
                }
              }
            }
          }
        } else {
          if (x1 <= 0x41ffa692) {
            if ((uint32_t)x3 <= 0x41e25400u) {
              if ((uint32_t)x2 <= 0x44aeb75cu) {
                if (x4 <= 0x44005200) {
                  if ((uint32_t)x2 <= 0x4464bd90u) sum += 766;
                  else sum += 987;
                } else {
                  if (x3 <= 0x41d64c00) sum += 721;
                  else sum += 881;
                }
              } else {
                if (x4 <= 0x4443b400) {
                  if (x2 <= 0x44defc7c) sum += 1068;
                  else sum += 1184;
                } else {
                  if (x2 <= 0x44e29af2) sum += 847;
                  else sum += 1026;
                }
              }
            } else {
              if (x2 <= 0x44bcea16) {
                if ((uint32_t)x3 <= 0x41fe2c00u) {
                  if ((uint32_t)x1 <= 0x412d6d6du) sum += 880;
                  else sum += 1114;
                } else {
                  if ((uint32_t)x2 <= 0x44542dc5u) sum += 985;
                  else sum += 1221;
                }
              } else {
                if (x4 <= 0x442d0c00) {
                  if ((uint32_t)x4 <= 0x43eb8c00u) sum += 1505;
                  else sum += 1362;
                } else {
                  if (x3 <= 0x41fc5000) sum += 1154;
                  else sum += 1286;
                }
              }
            }
          } else {
            if (x3 <= 0x41eef800) {
              if (x3 <= 0x41da5400) {
                if (x1 <= 0x42201662) {
                  if (x4 <= 0x4430c200) sum += 1197;
                  else sum += 968;
                } else {
                  if ((uint32_t)x2 <= 0x44860b03u) sum += 1170;
                  else sum += 1345;
                }
              } else {
                if (x1 <= 0x4225f55b) {
                  if (x2 <= 0x44bdb9c6) sum += 1272;
                  else sum += 1414;
                } else {
                  if (x5 <= 0x41bf6800) sum += 1515;
                  else sum += 1330;
                }
              }
            } else {
              if (x1 <= 0x421f4641) {
                if ((uint32_t)x2 <= 0x44a96a1au) {
                  if (x5 <= 0x41aef800) sum += 1427;
                  else sum += 1231;
                } else {
                  if (x4 <= 0x4412ae00) sum += 1639;
                  else sum += 1379;
                }
              } else {
                if (x2 <= 0x44d08fb5) {
                  if ((uint32_t)x4 <= 0x4373c000u) sum += 1730;
                  else sum += 1564;
                } else {
                  if ((uint32_t)x4 <= 0x43e16400u) sum += 1868;
                  else sum += 1642;
                }
              }
            }
          }
        }
      }
    } else {
      if (x3 <= 0x42829500) {
        if (x3 <= 0x4242d800) {
          if (x1 <= 0x42007c9d) {
            if (x3 <= 0x422a5600) {
              if (x2 <= 0x44be033f) {
                if ((uint32_t)x1 <= 0x4184789du) {
                  if ((uint32_t)x3 <= 0x42174400u) sum += 1181;
                  else sum += 1327;
                } else {
                  if (x4 <= 0x442a5000) sum += 1458;
                  else sum += 1177;
                }
              } else {
                if ((uint32_t)x4 <= 0x44250a00u) {
                  if (x2 <= 0x44dd7980) sum += 1662;
                  else sum += 1963;
                } else {
                  if ((uint32_t)x3 <= 0x42169000u) sum += 1340;
                  else sum += 1542;
                }
              }
            } else {
              if ((uint32_t)x1 <= 0x419e5decu) {
                if (x2 <= 0x44b543f4) {
                  if (x4 <= 0x44166400) sum += 1501;
                  else sum += 1276;
                } else {
                  if (x5 <= 0x421a5200) sum += 1744;
                  else sum += 1484;
                }
              } else {
                if (x2 <= 0x44afe0e2) {
                  if (x5 <= 0x41b83400) sum += 1772;
                  else sum += 1571;
                } else {
                  if ((uint32_t)x4 <= 0x44118200u) sum += 2051;
                  else sum += 1770;
                }
              }
            }
          } else {
            if ((uint32_t)x3 <= 0x42236400u) {
              if ((uint32_t)x2 <= 0x44955881u) {
                if ((uint32_t)x1 <= 0x42113bf8u) {
                  if ((uint32_t)x2 <= 0x44685da4u) sum += 1254;
                  else sum += 1550;
                } else {
                  if (x4 <= 0x43908800) sum += 1780;
                  else sum += 1576;
                }
              } else {
                if (x1 <= 0x421cdf14) {
                  if ((uint32_t)x3 <= 0x4210b600u) sum += 1568;
                  else sum += 1825;
                } else {
                  if (x2 <= 0x44d49203) sum += 1934;
                  else sum += 2145;
                }
              }
            } else {
              if ((uint32_t)x2 <= 0x44871aafu) {
                if (x4 <= 0x4390ec00) {
                  if ((uint32_t)x1 <= 0x421c37dbu) sum += 1765;
                  else sum += 2065;
                } else {
                  sum += 1433;
                }
              } else {
                if (x1 <= 0x421dda6c) {
                  if ((uint32_t)x5 <= 0x41b57800u) sum += 2208;
                  else sum += 2002;
                } else {
                  if ((uint32_t)x3 <= 0x422fc200u) sum += 2162;
                  else sum += 2404;
                }
              }
            }
          }
        } else {
          if (x1 <= 0x4208079d) {
            if ((uint32_t)x3 <= 0x425a3a00u) {
              if (x1 <= 0x41e005d3) {
                if (x2 <= 0x44b8b73f) {
                  if ((uint32_t)x2 <= 0x44502e83u) sum += 1500;
                  else sum += 1795;
                } else {
                  if (x4 <= 0x443aea00) sum += 2164;
                  else sum += 1791;
                }
              } else {
                if ((uint32_t)x0 <= 0x3f8e9985u) {
                  sum += 1896;
                } else {
                  if ((uint32_t)x4 <= 0x43dd7c00u) sum += 2347;
                  else sum += 2047;
                }
              }
            } else {
              if ((uint32_t)x2 <= 0x448d3ddau) {
                if (x4 <= 0x43a92400) {
                  if ((uint32_t)x2 <= 0x445ba6f5u) sum += 1991;
                  else sum += 2261;
                } else {
                  if (x3 <= 0x42795600) sum += 1734;
                  else sum += 2038;
                }
              } else {
                if (x1 <= 0x41cca601) {
                  if ((uint32_t)x4 <= 0x4403d600u) sum += 2311;
                  else sum += 2071;
                } else {
                  if (x5 <= 0x420fea00) sum += 2621;
                  else sum += 2176;
                }
              }
            }
          } else {
            if ((uint32_t)x3 <= 0x42542800u) {
              if ((uint32_t)x1 <= 0x4213e635u) {
                if ((uint32_t)x2 <= 0x448786c5u) {
                  sum += 1891;
                } else {
                  if ((uint32_t)x4 <= 0x43d3b800u) sum += 2337;
                  else sum += 2014;
                }
              } else {
                if (x2 <= 0x44a324d6) {
                  if ((uint32_t)x1 <= 0x4223470du) sum += 2196;
                  else sum += 2391;
                } else {
                  if (x4 <= 0x43eb8c00) sum += 2705;
                  else sum += 2411;
                }
              }
            } else {
              if ((uint32_t)x2 <= 0x443c50e4u) {
                if (x5 <= 0x4166b800) sum += 2442;
                else sum += 2149;
              } else {
                if (x1 <= 0x42274688) {
                  if ((uint32_t)x2 <= 0x44975979u) sum += 2553;
                  else sum += 2807;
                } else {
                  if (x3 <= 0x42711400) sum += 2828;
                  else sum += 3137;
                }
              }
            }
          }
        }
      } else {
        if (x1 <= 0x4208a230) {
          if (x3 <= 0x42a1f400) {
            if (x1 <= 0x41ca8d2a) {
              if ((uint32_t)x2 <= 0x4487d395u) {
                if (x3 <= 0x42981900) {
                  if ((uint32_t)x3 <= 0x4289e900u) sum += 1922;
                  else sum += 2190;
                } else {
                  if (x2 <= 0x445c43ad) sum += 2334;
                  else sum += 2645;
                }
              } else {
                if ((uint32_t)x5 <= 0x4201bc00u) {
                  if ((uint32_t)x1 <= 0x41643d39u) sum += 2603;
                  else sum += 2954;
                } else {
                  if (x4 <= 0x44218600) sum += 2571;
                  else sum += 2265;
                }
              }
            } else {
              if (x3 <= 0x42941c00) {
                if (x2 <= 0x44ab1b87) {
                  if ((uint32_t)x2 <= 0x4477a20bu) sum += 2428;
                  else sum += 2683;
                } else {
                  if ((uint32_t)x4 <= 0x43fb2c00u) sum += 3218;
                  else sum += 2855;
                }
              } else {
                if (x2 <= 0x44afdd05) {
                  if ((uint32_t)x1 <= 0x41e1c397u) sum += 2677;
                  else sum += 3123;
                } else {
                  sum += 3506;
                }
              }
            }
          } else {
            if ((uint32_t)x2 <= 0x4483395bu) {
              if (x1 <= 0x41c68614) {
                if (x2 <= 0x4461a6a9) {
                  if (x3 <= 0x42c18800) sum += 2500;
                  else sum += 2934;
                } else {
                  if ((uint32_t)x5 <= 0x41c42400u) sum += 3093;
                  else sum += 2715;
                }
              } else {
                if (x3 <= 0x42b52d00) {
                  if ((uint32_t)x3 <= 0x42a9aa00u) sum += 2819;
                  else sum += 3064;
                } else {
                  if (x5 <= 0x41b01000) sum += 3539;
                  else sum += 3161;
                }
              }
            } else {
              if (x1 <= 0x41ceadae) {
                if (x3 <= 0x42b71400) {
                  if (x5 <= 0x42064200) sum += 3229;
                  else sum += 2809;
                } else {
                  if (x2 <= 0x44a71fac) sum += 3309;
                  else sum += 3705;
                }
              } else {
                if (x2 <= 0x44b0a18c) {
                  if (x4 <= 0x43ee4800) sum += 3734;
                  else sum += 3177;
                } else {
                  sum += 4116;
                }
              }
            }
          }
        } else {
          if ((uint32_t)x3 <= 0x429e9d00u) {
            if (x3 <= 0x42929100) {
              if (x1 <= 0x421f7c28) {
                if ((uint32_t)x2 <= 0x445363c6u) {
                  sum += 2450;
                } else {
                  if (x2 <= 0x449e100a) sum += 2890;
                  else sum += 3188;
                }
              } else {
                if (x2 <= 0x44928770) {
                  if (x5 <= 0x4197e000) sum += 3378;
                  else sum += 2846;
                } else {
                  if ((uint32_t)x4 <= 0x439e9800u) sum += 3705;
                  else sum += 3342;
                }
              }
            } else {
              if ((uint32_t)x0 <= 0x3f8b847fu) {
                if ((uint32_t)x2 <= 0x44361bb0u) sum += 2977;
                else sum += 3217;
              } else {
                if (x1 <= 0x422c65c3) {
                  if (x4 <= 0x43d80400) sum += 3565;
                  else sum += 3078;
                } else {
                  sum += 4043;
                }
              }
            }
          } else {
            if (x3 <= 0x42b1ed00) {
              if ((uint32_t)x1 <= 0x421d2953u) {
                if (x2 <= 0x448a1f42) {
                  if (x3 <= 0x42a94d00) sum += 3129;
                  else sum += 3391;
                } else {
                  if (x0 <= 0x3fe58fb1) sum += 3719;
                  else sum += 3932;
                }
              } else {
                if (x5 <= 0x41d9ac00) {
                  if ((uint32_t)x0 <= 0x3fb90366u) sum += 3814;
                  else sum += 4230;
                } else {
                  sum += 3645;
                }
              }
            } else {
              if (x2 <= 0x4497b690) {
                if (x1 <= 0x42221fea) {
                  if ((uint32_t)x2 <= 0x44332c5eu) sum += 3312;
                  else sum += 3990;
                } else {
                  if ((uint32_t)x2 <= 0x44690dfdu) sum += 4228;
                  else sum += 4500;
                }
              } else {
                if ((uint32_t)x4 <= 0x43b54000u) {
                  sum += 5153;
                } else {
                  if ((uint32_t)x2 <= 0x44a799c1u) sum += 3894;
                  else sum += 4565;
                }
              }
            }
          }
        }
      }
    }
    (void)x;
    return sum;
}

/* ---- output: 1 value ---- */

static const sk_output_op muon_rf_output = {
    /* n_out */ 1,
    /* one */ 0,
    /* exp2_shift */ 0,
    /* shift */ {0, 1, 0, 10},
    /* offset */ {0, 1, 0, 0},
    /* exp2 */ {0, 0, 0, 0},
};

/* ---- The model ---- */

static const int8_t muon_rf_input_shifts[] = MUON_RF_INPUT_SHIFTS;
static const int8_t muon_rf_output_shifts[] = MUON_RF_OUTPUT_SHIFTS;

/* Sets one slot's integer from floats or from fixed point, or returns 0 to reject the row. */
SK_INLINE int muon_rf_read(const void *x, int fixed, uint32_t slot, int32_t *value)
{
    const sk_input_op *op = &muon_rf_input;
    const unsigned used = SK_USES(SK_KEY);
    const uint32_t column = slot;
    if (!fixed) return sk_encode(op, slot, used, sk_load((const float *)x + column), value);
    return sk_encode_fixed(op, slot, used, ((const int32_t *)x)[column], muon_rf_input_shifts[column], 0, value);
}

SK_INLINE int muon_rf_write(int status, const int32_t *values, int fixed, void *y)
{
    const sk_output_op *op = &muon_rf_output;
    if (!fixed) return sk_output(op, status, values, 1, (float *)y);
    return sk_output_fixed(op, status, values, 1, muon_rf_output_shifts, (int32_t *)y);
}

SK_INLINE int muon_rf_run(const void *x, int fixed, void *y, int32_t *score)
{
    int32_t input[6];
    int32_t trees1[1];
    int32_t value;
    int status;

    /* log10_energy (log10 EeV) */
    if (!muon_rf_read(x, fixed, 0, &value)) { status = 1; goto rejected; }
    input[0] = value;
    /* zenith (degrees) */
    if (!muon_rf_read(x, fixed, 1, &value)) { status = 2; goto rejected; }
    input[1] = value;
    /* distance (m) */
    if (!muon_rf_read(x, fixed, 2, &value)) { status = 3; goto rejected; }
    input[2] = value;
    /* total_signal (VEM) */
    if (!muon_rf_read(x, fixed, 3, &value)) { status = 4; goto rejected; }
    input[3] = value;
    /* risetime (ns) */
    if (!muon_rf_read(x, fixed, 4, &value)) { status = 5; goto rejected; }
    input[4] = value;
    /* area_over_peak (bins) */
    if (!muon_rf_read(x, fixed, 5, &value)) { status = 6; goto rejected; }
    input[5] = value;
    SK_PROBE(input, 6);

    sk_trees_start(&muon_rf_trees1, trees1);
    trees1[0] += muon_rf_trees1_part0(input);
    trees1[0] += muon_rf_trees1_part1(input);
    trees1[0] += muon_rf_trees1_part2(input);
    trees1[0] += muon_rf_trees1_part3(input);
    trees1[0] += muon_rf_trees1_part4(input);
    trees1[0] += muon_rf_trees1_part5(input);
    SK_PROBE(trees1, 1);

    status = muon_rf_write(0, trees1, fixed, y);
    if (score) *score = 0;
    return status;

rejected:
    if (score) *score = 0;
    return muon_rf_write(status, 0, fixed, y);
}

int muon_rf_predict(const float *x, float *y) { return muon_rf_run(x, 0, y, 0); }

int muon_rf_predict_fixed(const int32_t *x, int32_t *y) { return muon_rf_run(x, 1, y, 0); }

int muon_rf_self_test(void)
{
    /* Inputs and outputs as float bits, and the status. */
    static const struct {
        uint32_t x[MUON_RF_N_INPUTS], y[MUON_RF_N_OUTPUTS];
        int status;
    } golden[10] = {
        { {0x3F9BAA54, 0x42255037, 0x44BBB8E4, 0x40FB6000, 0x440E3000, 0x41C04000},
          {0x406D6000}, 0 },
        { {0x3FA9957F, 0x41FDB135, 0x44AE5640, 0x41DE3800, 0x43C0F800, 0x41CC1000},
          {0x41611800}, 0 },
        { {0x3FC94406, 0x420C2DF8, 0x44BD18E1, 0x4231A400, 0x44172C00, 0x41CDB800},
          {0x41C95A00}, 0 },
        { {0x3FD8FE38, 0x42114A27, 0x4524E1CE, 0x40E9C000, 0x437B9000, 0x412A3000},
          {0x40AD2800}, 0 },
        { {0x3FE7A2F2, 0x4204C7EB, 0x450C0906, 0x40DA4000, 0x43DF7000, 0x4119E000},
          {0x40806000}, 0 },
        { {0x3F8BCD8C, 0x42AA490C, 0x44456E06, 0x42E46404, 0x467CE89E, 0x42B0C268},
          {0x424F3000}, 0 },
        { {0x401E6E47, 0xC2171E47, 0xC52C5ED0, 0x41FC25DC, 0x46846BD6, 0xC2081B69},
          {0x413FAC00}, 0 },
        { {0x7FC00000, 0x417CA7C2, 0x44D6F110, 0x4231F800, 0x44386000, 0x41F3C000},
          {0x41A29000}, 0 },
        { {0x7F800000, 0x42012F45, 0x44BB7A68, 0x4222C400, 0x43E10000, 0x41DCC000},
          {0x7FC00000}, 1 },
        { {0xFF800000, 0x421583ED, 0x452F37AF, 0x40A8A000, 0x42898000, 0x4098C000},
          {0x7FC00000}, 1 },
    };
    int failures = 0;
    for (unsigned row = 0; row < sizeof golden / sizeof *golden; row++) {
        float x[MUON_RF_N_INPUTS], y[MUON_RF_N_OUTPUTS];
        int same;
        for (int i = 0; i < MUON_RF_N_INPUTS; i++) {
            sk_store(x + i, golden[row].x[i]);
            SK_FLUSH();
        }
        same = muon_rf_predict(x, y) == golden[row].status;
        for (int i = 0; i < MUON_RF_N_OUTPUTS; i++) same &= sk_load(y + i) == golden[row].y[i];
        failures += !same;
    }
    return failures;
}
