/* muon_dt: DecisionTreeRegressor(1,527 nodes)
 * Written by stationkit, optimised for speed. muon_dt.h describes inputs and outputs. */
#include "muon_dt.h"

#include "sk_convert.h"
#include "sk_layers.h"
#include "sk_paired.h"

#if SK_RUNTIME_VERSION != 2
#error "muon_dt.c was written for other sk_*.h files: use those of its own bundle"
#endif
#ifdef SK_OPTIMIZE_SIZE
#error "compile muon_dt.c apart from models that are optimised for size"
#endif

/* A test bench defines this, to see the integers after each step. */
#ifndef SK_PROBE
#define SK_PROBE(values, count) ((void)0)
#endif

/* ---- input: 6 values ---- */

/* The column that each slot reads */
static const int8_t muon_dt_input_column[6] = {
    0, 1, 2, 3, 4, 5,
};
static const sk_input_op muon_dt_input = {
    /* log2_shift */ 0,
    /* column */ {muon_dt_input_column, 6, SK_INT8, 0},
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

static const sk_trees_op muon_dt_trees1 = {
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
    /* bias */ {0, 1, 0, 255},
};

SK_INLINE int32_t muon_dt_trees1_part0(const int32_t *x)
{
    int32_t sum = 0;
    if (x[3] <= 0x420f0a00) {
      if (x[3] <= 0x4181b400) {
        if (x[3] <= 0x411bb800) {
          if (x[3] <= 0x40e0d000) {
            if (x[5] <= 0x416a7800) {
              if (x[3] <= 0x40bc9000) {
                if (x[1] <= 0x420abad4) {
                  if (x[2] <= 0x4518447b) {
                    if (x[5] <= 0x412f8800) {
                      if (x[4] <= 0x44696600) sum += 599;
                      else sum += 428;
                    } else {
                      if ((uint32_t)x[2] <= 0x44d55dc1u) sum += 383;
                      else sum += 493;
                    }
                  } else {
                    if ((uint32_t)x[5] <= 0x40a48000u) {
                      sum += 127;
                    } else {
                      if ((uint32_t)x[0] <= 0x3fd4258bu) sum += 744;
                      else sum += 621;
                    }
                  }
                } else {
                  if (x[2] <= 0x45244976) {
                    if (x[5] <= 0x411c3800) {
                      if ((uint32_t)x[3] <= 0x40ac1000u) sum += 695;
                      else sum += 773;
                    } else {
                      if ((uint32_t)x[2] <= 0x44c75af1u) sum += 437;
                      else sum += 637;
                    }
                  } else {
                    if (x[5] <= 0x4139f000) {
                      if (x[3] <= 0x40af7000) sum += 790;
                      else sum += 882;
                    } else {
                      if ((uint32_t)x[2] <= 0x4536d14cu) sum += 645;
                      else sum += 771;
                    }
                  }
                }
              } else {
                if (x[1] <= 0x42080f6b) {
                  if (x[2] <= 0x45212898) {
                    if (x[4] <= 0x447c8a00) {
                      if ((uint32_t)x[2] <= 0x44c6c852u) sum += 585;
                      else sum += 748;
                    } else {
                      if ((uint32_t)x[5] <= 0x40fcc000u) sum += 322;
                      else sum += 600;
                    }
                  } else {
                    if (x[4] <= 0x44851b00) {
                      if (x[2] <= 0x45306e7a) sum += 846;
                      else sum += 970;
                    } else {
                      if (x[4] <= 0x44fd9d00) sum += 801;
                      else sum += 608;
                    }
                  }
                } else {
                  if (x[2] <= 0x451a3d20) {
                    if (x[5] <= 0x41297800) {
                      if ((uint32_t)x[2] <= 0x44b557b2u) sum += 744;
                      else sum += 917;
                    } else {
                      if (x[3] <= 0x40d25000) sum += 712;
                      else sum += 871;
                    }
                  } else {
                    if (x[3] <= 0x40d7b000) {
                      if (x[5] <= 0x41355000) sum += 986;
                      else sum += 864;
                    } else {
                      if (x[3] <= 0x40dfd000) sum += 1105;
                      else sum += 900;
                    }
                  }
                }
              }
            } else {
              if ((uint32_t)x[3] <= 0x40bcb000u) {
                if (x[5] <= 0x418e3800) {
                  if ((uint32_t)x[2] <= 0x44fac38cu) {
                    if ((uint32_t)x[2] <= 0x44c24fedu) {
                      if ((uint32_t)x[3] <= 0x40aec000u) sum += 87;
                      else sum += 270;
                    } else {
                      if (x[0] <= 0x3f9b683a) sum += 378;
                      else sum += 255;
                    }
                  } else {
                    if (x[2] <= 0x4525ea63) {
                      if ((uint32_t)x[3] <= 0x40a89000u) sum += 288;
                      else sum += 443;
                    } else {
                      if ((uint32_t)x[4] <= 0x447a9600u) sum += 647;
                      else sum += 473;
                    }
                  }
                } else {
                  if (x[5] <= 0x41aa2800) {
                    if ((uint32_t)x[2] <= 0x44c9d719u) {
                      sum += 53;
                    } else {
                      if (x[2] <= 0x45206797) sum += 248;
                      else sum += 422;
                    }
                  } else {
                    sum += 0;
                  }
                }
              } else {
                if (x[2] <= 0x45126420) {
                  if (x[5] <= 0x418e7000) {
                    if (x[3] <= 0x40d67000) {
                      if (x[0] <= 0x3fc6307e) sum += 518;
                      else sum += 382;
                    } else {
                      if (x[5] <= 0x4181f800) sum += 670;
                      else sum += 547;
                    }
                  } else {
                    if (x[5] <= 0x41abb800) {
                      if (x[3] <= 0x40d32000) sum += 304;
                      else sum += 498;
                    } else {
                      if ((uint32_t)x[4] <= 0x44548000u) sum += 260;
                      else sum += 111;
                    }
                  }
                } else {
                  if (x[2] <= 0x45344439) {
                    if (x[0] <= 0x3ff65afa) {
                      if ((uint32_t)x[3] <= 0x40cd5000u) sum += 595;
                      else sum += 762;
                    } else {
                      if (x[5] <= 0x41964c00) sum += 560;
                      else sum += 293;
                    }
                  } else {
                    if (x[3] <= 0x40cbb000) sum += 771;
                    else sum += 1014;
                  }
                }
              }
            }
          } else {
            if (x[1] <= 0x4206566c) {
              if (x[2] <= 0x45150062) {
                if (x[5] <= 0x41907000) {
                  if ((uint32_t)x[3] <= 0x4102b800u) {
                    if ((uint32_t)x[2] <= 0x44dec300u) {
                      if ((uint32_t)x[4] <= 0x4394d400u) sum += 913;
                      else sum += 689;
                    } else {
                      if ((uint32_t)x[0] <= 0x3fbbe5c2u) sum += 954;
                      else sum += 805;
                    }
                  } else {
                    if ((uint32_t)x[5] <= 0x40e5c000u) {
                      sum += 354;
                    } else {
                      if (x[4] <= 0x4463ee00) sum += 1032;
                      else sum += 863;
                    }
                  }
                } else {
                  if ((uint32_t)x[3] <= 0x41034800u) {
                    if (x[5] <= 0x41b20800) {
                      if ((uint32_t)x[2] <= 0x44e74a6cu) sum += 466;
                      else sum += 654;
                    } else {
                      if ((uint32_t)x[2] <= 0x44e69484u) sum += 198;
                      else sum += 379;
                    }
                  } else {
                    if ((uint32_t)x[2] <= 0x44cb14ccu) {
                      if ((uint32_t)x[2] <= 0x44a2df65u) sum += 350;
                      else sum += 636;
                    } else {
                      if (x[5] <= 0x41a6d000) sum += 907;
                      else sum += 682;
                    }
                  }
                }
              } else {
                if (x[3] <= 0x4108a800) {
                  if (x[2] <= 0x4527338c) {
                    if ((uint32_t)x[0] <= 0x3fe02589u) {
                      if ((uint32_t)x[5] <= 0x4120e000u) sum += 895;
                      else sum += 1083;
                    } else {
                      if (x[4] <= 0x44c3cd00) sum += 894;
                      else sum += 657;
                    }
                  } else {
                    if ((uint32_t)x[0] <= 0x3fef2f19u) {
                      if (x[3] <= 0x40fa0000) sum += 1112;
                      else sum += 1304;
                    } else {
                      if (x[4] <= 0x44d4cb00) sum += 1063;
                      else sum += 759;
                    }
                  }
                } else {
                  if ((uint32_t)x[2] <= 0x451fe4fau) {
                    if ((uint32_t)x[0] <= 0x3fdfe45cu) {
                      if (x[2] <= 0x451b6d06) sum += 1396;
                      else sum += 1151;
                    } else {
                      if (x[3] <= 0x4117c800) sum += 1040;
                      else sum += 1265;
                    }
                  } else {
                    if (x[4] <= 0x44e7bd00) {
                      if ((uint32_t)x[0] <= 0x3fe3bda7u) sum += 1559;
                      else sum += 1313;
                    } else {
                      sum += 942;
                    }
                  }
                }
              }
            } else {
              if ((uint32_t)x[3] <= 0x41037800u) {
                if (x[5] <= 0x41834000) {
                  if (x[2] <= 0x45079b72) {
                    if (x[5] <= 0x414e4800) {
                      if ((uint32_t)x[3] <= 0x40ee1000u) sum += 979;
                      else sum += 1092;
                    } else {
                      if ((uint32_t)x[2] <= 0x44b46c6du) sum += 725;
                      else sum += 954;
                    }
                  } else {
                    if (x[3] <= 0x40f7d000) {
                      if ((uint32_t)x[0] <= 0x3fcf17beu) sum += 1204;
                      else sum += 1066;
                    } else {
                      if (x[2] <= 0x4533e0ca) sum += 1195;
                      else sum += 1416;
                    }
                  }
                } else {
                  if (x[2] <= 0x451fc941) {
                    if (x[5] <= 0x41974c00) {
                      if (x[2] <= 0x44ffde40) sum += 702;
                      else sum += 912;
                    } else {
                      if (x[3] <= 0x40f61000) sum += 414;
                      else sum += 678;
                    }
                  } else {
                    sum += 1071;
                  }
                }
              } else {
                if (x[5] <= 0x41785000) {
                  if (x[2] <= 0x4517a40c) {
                    if (x[3] <= 0x41144800) {
                      if (x[5] <= 0x41410800) sum += 1276;
                      else sum += 1141;
                    } else {
                      if ((uint32_t)x[1] <= 0x4212c20cu) sum += 1208;
                      else sum += 1399;
                    }
                  } else {
                    if (x[2] <= 0x4532eeb4) {
                      if (x[3] <= 0x4117c800) sum += 1381;
                      else sum += 1588;
                    } else {
                      if ((uint32_t)x[1] <= 0x421a5529u) sum += 1429;
                      else sum += 1650;
                    }
                  }
                } else {
                  if (x[2] <= 0x450b8053) {
                    if (x[5] <= 0x41979400) {
                      if ((uint32_t)x[2] <= 0x44abc701u) sum += 727;
                      else sum += 1092;
                    } else {
                      if (x[3] <= 0x41154000) sum += 598;
                      else sum += 936;
                    }
                  } else {
                    if (x[2] <= 0x452471db) {
                      if ((uint32_t)x[0] <= 0x3fe2d73au) sum += 1341;
                      else sum += 1091;
                    } else {
                      if ((uint32_t)x[3] <= 0x410bb000u) sum += 1278;
                      else sum += 1475;
                    }
                  }
                }
              }
            }
          }
        } else {
          if (x[3] <= 0x414c9800) {
            if (x[1] <= 0x42047873) {
              if (x[2] <= 0x45018ce1) {
                if (x[5] <= 0x41b52400) {
                  if ((uint32_t)x[3] <= 0x4131d800u) {
                    if ((uint32_t)x[2] <= 0x44a9defbu) {
                      if (x[5] <= 0x416f8000) sum += 1036;
                      else sum += 821;
                    } else {
                      if ((uint32_t)x[4] <= 0x43f03c00u) sum += 1337;
                      else sum += 1085;
                    }
                  } else {
                    if (x[4] <= 0x4485e300) {
                      if ((uint32_t)x[2] <= 0x44ac467cu) sum += 1192;
                      else sum += 1409;
                    } else {
                      if ((uint32_t)x[2] <= 0x44ebec53u) sum += 729;
                      else sum += 1098;
                    }
                  }
                } else {
                  if ((uint32_t)x[3] <= 0x41347000u) {
                    if ((uint32_t)x[3] <= 0x4121a000u) {
                      sum += 528;
                    } else {
                      if (x[2] <= 0x44f4dec3) sum += 719;
                      else sum += 1010;
                    }
                  } else {
                    if ((uint32_t)x[2] <= 0x44b8ed86u) {
                      sum += 731;
                    } else {
                      if (x[4] <= 0x44710400) sum += 1149;
                      else sum += 814;
                    }
                  }
                }
              } else {
                if (x[3] <= 0x4138a800) {
                  if (x[2] <= 0x451feeb7) {
                    if (x[4] <= 0x44544e00) {
                      if (x[3] <= 0x412c4000) sum += 1304;
                      else sum += 1442;
                    } else {
                      if (x[1] <= 0x41e189b9) sum += 1102;
                      else sum += 1317;
                    }
                  } else {
                    if (x[4] <= 0x44995200) {
                      if ((uint32_t)x[3] <= 0x41259000u) sum += 1530;
                      else sum += 1734;
                    } else {
                      sum += 1278;
                    }
                  }
                } else {
                  if (x[4] <= 0x448e7b00) {
                    if (x[2] <= 0x451ffbf7) {
                      if ((uint32_t)x[0] <= 0x3fe1d9a4u) sum += 1749;
                      else sum += 1495;
                    } else {
                      sum += 1994;
                    }
                  } else {
                    if ((uint32_t)x[2] <= 0x450b532au) {
                      sum += 1067;
                    } else {
                      if (x[3] <= 0x4144c000) sum += 1303;
                      else sum += 1580;
                    }
                  }
                }
              }
            } else {
              if (x[3] <= 0x4131a800) {
                if (x[5] <= 0x418a9400) {
                  if (x[2] <= 0x4511d61c) {
                    if (x[1] <= 0x42274f3c) {
                      if ((uint32_t)x[2] <= 0x44aef7bcu) sum += 1255;
                      else sum += 1472;
                    } else {
                      if ((uint32_t)x[3] <= 0x41242800u) sum += 1500;
                      else sum += 1669;
                    }
                  } else {
                    if ((uint32_t)x[3] <= 0x4123f800u) {
                      if (x[4] <= 0x44561000) sum += 1650;
                      else sum += 1335;
                    } else {
                      if ((uint32_t)x[0] <= 0x3fd2595eu) sum += 2057;
                      else sum += 1766;
                    }
                  }
                } else {
                  if (x[2] <= 0x45051330) {
                    if (x[5] <= 0x419e4000) {
                      if ((uint32_t)x[3] <= 0x41232800u) sum += 1056;
                      else sum += 1249;
                    } else {
                      if ((uint32_t)x[2] <= 0x44db14a4u) sum += 835;
                      else sum += 1099;
                    }
                  } else {
                    if ((uint32_t)x[5] <= 0x4199e800u) {
                      if ((uint32_t)x[0] <= 0x3fdd722du) sum += 1643;
                      else sum += 1459;
                    } else {
                      if ((uint32_t)x[1] <= 0x421231fcu) sum += 1113;
                      else sum += 1378;
                    }
                  }
                }
              } else {
                if (x[2] <= 0x45089e99) {
                  if (x[5] <= 0x41847000) {
                    if ((uint32_t)x[2] <= 0x449e6c80u) {
                      if (x[4] <= 0x439dd000) sum += 1596;
                      else sum += 1338;
                    } else {
                      if (x[4] <= 0x440bd800) sum += 1795;
                      else sum += 1605;
                    }
                  } else {
                    if ((uint32_t)x[2] <= 0x44b59046u) {
                      if (x[4] <= 0x43d93000) sum += 1230;
                      else sum += 1031;
                    } else {
                      if (x[5] <= 0x41ae9000) sum += 1586;
                      else sum += 1200;
                    }
                  }
                } else {
                  if (x[1] <= 0x421f79a4) {
                    if ((uint32_t)x[4] <= 0x4401e200u) {
                      if ((uint32_t)x[0] <= 0x3fe6a274u) sum += 2102;
                      else sum += 1858;
                    } else {
                      if (x[2] <= 0x45257ce8) sum += 1621;
                      else sum += 1914;
                    }
                  } else {
                    if ((uint32_t)x[0] <= 0x3fdc03cbu) {
                      if (x[3] <= 0x41428000) sum += 2137;
                      else sum += 2387;
                    } else {
                      if ((uint32_t)x[2] <= 0x45157a7eu) sum += 1802;
                      else sum += 2061;
                    }
                  }
                }
              }
            }
          } else {
            if (x[1] <= 0x42027659) {
              if ((uint32_t)x[2] <= 0x44c78ff0u) {
                if (x[5] <= 0x41b13800) {
                  if (x[3] <= 0x41707800) {
                    if ((uint32_t)x[2] <= 0x4483b319u) {
                      if (x[4] <= 0x43aca800) sum += 1266;
                      else sum += 1032;
                    } else {
                      if (x[4] <= 0x444c1a00) sum += 1547;
                      else sum += 1105;
                    }
                  } else {
                    if (x[4] <= 0x43dcb400) {
                      if ((uint32_t)x[2] <= 0x449084f4u) sum += 1613;
                      else sum += 1976;
                    } else {
                      if (x[1] <= 0x41e18a90) sum += 1470;
                      else sum += 1853;
                    }
                  }
                } else {
                  if (x[5] <= 0x41d85c00) {
                    if ((uint32_t)x[2] <= 0x448ce911u) {
                      sum += 859;
                    } else {
                      if (x[0] <= 0x3fa72f3c) sum += 1353;
                      else sum += 999;
                    }
                  } else {
                    if ((uint32_t)x[2] <= 0x44b070e4u) sum += 711;
                    else sum += 1053;
                  }
                }
              } else {
                if (x[4] <= 0x44479c00) {
                  if (x[3] <= 0x416e3800) {
                    if ((uint32_t)x[2] <= 0x44e8ed04u) {
                      if (x[0] <= 0x3fbfaead) sum += 1728;
                      else sum += 1345;
                    } else {
                      if ((uint32_t)x[3] <= 0x4159a800u) sum += 1688;
                      else sum += 1917;
                    }
                  } else {
                    if (x[1] <= 0x41d27ca9) {
                      if (x[2] <= 0x45077b80) sum += 1831;
                      else sum += 2240;
                    } else {
                      if ((uint32_t)x[2] <= 0x44e9bca2u) sum += 2015;
                      else sum += 2251;
                    }
                  }
                } else {
                  if (x[2] <= 0x45073d42) {
                    if (x[5] <= 0x41ee2400) {
                      if ((uint32_t)x[5] <= 0x41500800u) sum += 992;
                      else sum += 1514;
                    } else {
                      if (x[3] <= 0x416d2800) sum += 1017;
                      else sum += 1267;
                    }
                  } else {
                    if ((uint32_t)x[3] <= 0x4161b800u) {
                      if (x[4] <= 0x4498a300) sum += 1753;
                      else sum += 1360;
                    } else {
                      if ((uint32_t)x[2] <= 0x450eba43u) sum += 1835;
                      else sum += 2107;
                    }
                  }
                }
              }
            } else {
              if ((uint32_t)x[3] <= 0x4162e800u) {
                if (x[5] <= 0x41972000) {
                  if (x[2] <= 0x4503acfd) {
                    if (x[1] <= 0x42221696) {
                      if ((uint32_t)x[2] <= 0x44a61ddfu) sum += 1632;
                      else sum += 1850;
                    } else {
                      if (x[5] <= 0x41752800) sum += 2094;
                      else sum += 1843;
                    }
                  } else {
                    if ((uint32_t)x[4] <= 0x43f1cc00u) {
                      if (x[2] <= 0x4512ddca) sum += 2222;
                      else sum += 2472;
                    } else {
                      if (x[2] <= 0x451364c5) sum += 1940;
                      else sum += 2219;
                    }
                  }
                } else {
                  if (x[5] <= 0x41b0d400) {
                    if ((uint32_t)x[2] <= 0x44adca4eu) {
                      sum += 1363;
                    } else {
                      if (x[1] <= 0x422b2411) sum += 1737;
                      else sum += 2124;
                    }
                  } else {
                    if (x[2] <= 0x44fe1435) {
                      if ((uint32_t)x[3] <= 0x41561800u) sum += 1195;
                      else sum += 1399;
                    } else {
                      sum += 1656;
                    }
                  }
                }
              } else {
                if (x[2] <= 0x4508cb05) {
                  if (x[5] <= 0x4197e400) {
                    if ((uint32_t)x[2] <= 0x44a4151au) {
                      if (x[4] <= 0x438dcc00) sum += 2145;
                      else sum += 1841;
                    } else {
                      if ((uint32_t)x[4] <= 0x43b41400u) sum += 2435;
                      else sum += 2172;
                    }
                  } else {
                    if ((uint32_t)x[2] <= 0x44c28a65u) {
                      if (x[1] <= 0x42199390) sum += 1416;
                      else sum += 1786;
                    } else {
                      if (x[5] <= 0x41c60c00) sum += 2080;
                      else sum += 1652;
                    }
                  }
                } else {
                  if (x[2] <= 0x451a7d94) {
                    if ((uint32_t)x[3] <= 0x41724000u) {
                      if (x[1] <= 0x421e9b0a) sum += 2086;
                      else sum += 2425;
                    } else {
                      if (x[4] <= 0x44444a00) sum += 2657;
                      else sum += 2262;
                    }
                  } else {
                    if ((uint32_t)x[1] <= 0x421ca166u) sum += 2581;
                    else sum += 2855;
                  }
                }
              }
            }
          }
        }
      } else {
        if (x[3] <= 0x41c4cc00) {
          if (x[1] <= 0x42011ccf) {
            if (x[3] <= 0x41a00000) {
              if (x[2] <= 0x44f1d7a9) {
                if ((uint32_t)x[1] <= 0x419dbfe2u) {
                  if (x[4] <= 0x444e0e00) {
                    if ((uint32_t)x[2] <= 0x44b2cfbbu) {
                      if (x[5] <= 0x41ad6800) sum += 1850;
                      else sum += 1543;
                    } else {
                      if (x[3] <= 0x419a0000) sum += 1952;
                      else sum += 2392;
                    }
                  } else {
                    if (x[2] <= 0x44e1eb48) {
                      if ((uint32_t)x[2] <= 0x44c0da6au) sum += 1270;
                      else sum += 1549;
                    } else {
                      if ((uint32_t)x[0] <= 0x3fdd1facu) sum += 2078;
                      else sum += 1583;
                    }
                  }
                } else {
                  if (x[3] <= 0x41909800) {
                    if (x[5] <= 0x41b60800) {
                      if ((uint32_t)x[2] <= 0x449ea725u) sum += 1819;
                      else sum += 2083;
                    } else {
                      if (x[3] <= 0x418a2400) sum += 1577;
                      else sum += 1883;
                    }
                  } else {
                    if ((uint32_t)x[2] <= 0x447f52c3u) {
                      sum += 1663;
                    } else {
                      if (x[5] <= 0x41dbe800) sum += 2279;
                      else sum += 1746;
                    }
                  }
                }
              } else {
                if ((uint32_t)x[4] <= 0x44312600u) {
                  if (x[2] <= 0x4507882a) {
                    if ((uint32_t)x[0] <= 0x3fdb75c3u) {
                      sum += 2665;
                    } else {
                      if ((uint32_t)x[3] <= 0x418d1c00u) sum += 2141;
                      else sum += 2415;
                    }
                  } else {
                    if (x[3] <= 0x4194b000) {
                      if (x[3] <= 0x41890000) sum += 2744;
                      else sum += 2287;
                    } else {
                      sum += 2979;
                    }
                  }
                } else {
                  if (x[2] <= 0x45034a73) {
                    if ((uint32_t)x[0] <= 0x3fe92ea7u) {
                      if (x[4] <= 0x4478a200) sum += 2364;
                      else sum += 1946;
                    } else {
                      if ((uint32_t)x[3] <= 0x41879400u) sum += 1662;
                      else sum += 2030;
                    }
                  } else {
                    if (x[3] <= 0x41942400) {
                      if (x[0] <= 0x3ffbe8f1) sum += 2314;
                      else sum += 1878;
                    } else {
                      if (x[1] <= 0x41b54e46) sum += 2492;
                      else sum += 2800;
                    }
                  }
                }
              }
            } else {
              if (x[2] <= 0x44ed7fc4) {
                if (x[5] <= 0x41de5c00) {
                  if ((uint32_t)x[2] <= 0x44a72992u) {
                    if ((uint32_t)x[4] <= 0x43959c00u) {
                      if ((uint32_t)x[3] <= 0x41a68000u) sum += 2163;
                      else sum += 2693;
                    } else {
                      if ((uint32_t)x[2] <= 0x447cef02u) sum += 1956;
                      else sum += 2316;
                    }
                  } else {
                    if (x[4] <= 0x4411b400) {
                      if ((uint32_t)x[3] <= 0x41ac1c00u) sum += 2662;
                      else sum += 2967;
                    } else {
                      if ((uint32_t)x[1] <= 0x4189132du) sum += 2224;
                      else sum += 2556;
                    }
                  }
                } else {
                  if (x[3] <= 0x41b38000) {
                    if (x[5] <= 0x42092400) {
                      if ((uint32_t)x[2] <= 0x44b7adbau) sum += 1769;
                      else sum += 2124;
                    } else {
                      sum += 1638;
                    }
                  } else {
                    if (x[2] <= 0x44db4432) {
                      if ((uint32_t)x[1] <= 0x418b7171u) sum += 2011;
                      else sum += 2340;
                    } else {
                      sum += 2642;
                    }
                  }
                }
              } else {
                if (x[3] <= 0x41b3e800) {
                  if (x[2] <= 0x4501e528) {
                    if ((uint32_t)x[4] <= 0x442e0600u) {
                      if ((uint32_t)x[0] <= 0x3fe7d239u) sum += 3158;
                      else sum += 2653;
                    } else {
                      if ((uint32_t)x[1] <= 0x41626027u) sum += 2009;
                      else sum += 2489;
                    }
                  } else {
                    if (x[1] <= 0x41b46c42) sum += 2791;
                    else sum += 3266;
                  }
                } else {
                  if (x[5] <= 0x41efb000) {
                    if ((uint32_t)x[5] <= 0x419cd000u) {
                      sum += 2893;
                    } else {
                      if ((uint32_t)x[4] <= 0x441ff600u) sum += 3586;
                      else sum += 3242;
                    }
                  } else {
                    sum += 2688;
                  }
                }
              }
            }
          } else {
            if (x[3] <= 0x41a74c00) {
              if ((uint32_t)x[3] <= 0x41924800u) {
                if (x[2] <= 0x44f55d00) {
                  if (x[5] <= 0x41a47800) {
                    if ((uint32_t)x[2] <= 0x4487ee90u) {
                      if (x[1] <= 0x42235b01) sum += 1854;
                      else sum += 2219;
                    } else {
                      if ((uint32_t)x[4] <= 0x438f5c00u) sum += 2700;
                      else sum += 2398;
                    }
                  } else {
                    if ((uint32_t)x[2] <= 0x449d4af1u) {
                      sum += 1518;
                    } else {
                      if (x[5] <= 0x41ba3400) sum += 2234;
                      else sum += 1929;
                    }
                  }
                } else {
                  if (x[1] <= 0x421dda41) {
                    if (x[3] <= 0x418e8c00) {
                      if ((uint32_t)x[0] <= 0x3fdaa10au) sum += 2776;
                      else sum += 2402;
                    } else {
                      if ((uint32_t)x[0] <= 0x3ff146fdu) sum += 2909;
                      else sum += 2677;
                    }
                  } else {
                    if ((uint32_t)x[2] <= 0x45062c92u) {
                      if ((uint32_t)x[0] <= 0x3fdf899fu) sum += 2997;
                      else sum += 2568;
                    } else {
                      if (x[4] <= 0x44182600) sum += 3114;
                      else sum += 2762;
                    }
                  }
                }
              } else {
                if (x[2] <= 0x44f5c7b4) {
                  if (x[1] <= 0x42294c74) {
                    if ((uint32_t)x[2] <= 0x44895e12u) {
                      if ((uint32_t)x[4] <= 0x43603800u) sum += 2542;
                      else sum += 1997;
                    } else {
                      if (x[5] <= 0x41b97400) sum += 2733;
                      else sum += 2254;
                    }
                  } else {
                    if (x[5] <= 0x41a3b000) {
                      if ((uint32_t)x[2] <= 0x44993060u) sum += 2772;
                      else sum += 3104;
                    } else {
                      if ((uint32_t)x[2] <= 0x44d0d495u) sum += 2490;
                      else sum += 2814;
                    }
                  }
                } else {
                  if (x[4] <= 0x44322000) {
                    if (x[1] <= 0x421ea8b3) {
                      if (x[5] <= 0x41a76400) sum += 3123;
                      else sum += 2813;
                    } else {
                      if ((uint32_t)x[0] <= 0x3fe9c52cu) sum += 3501;
                      else sum += 3267;
                    }
                  } else {
                    if ((uint32_t)x[2] <= 0x45053fc0u) {
                      sum += 2508;
                    } else {
                      if (x[3] <= 0x419ad400) sum += 2748;
                      else sum += 3067;
                    }
                  }
                }
              }
            } else {
              if (x[1] <= 0x421e327a) {
                if ((uint32_t)x[2] <= 0x44b57522u) {
                  if (x[3] <= 0x41b77000) {
                    if (x[4] <= 0x43e16400) {
                      if ((uint32_t)x[2] <= 0x4493cbf3u) sum += 2557;
                      else sum += 2983;
                    } else {
                      sum += 2238;
                    }
                  } else {
                    if ((uint32_t)x[5] <= 0x41843800u) {
                      if ((uint32_t)x[3] <= 0x41bde400u) sum += 3081;
                      else sum += 3583;
                    } else {
                      if ((uint32_t)x[2] <= 0x44862ec2u) sum += 2447;
                      else sum += 3011;
                    }
                  }
                } else {
                  if (x[4] <= 0x440ca000) {
                    if (x[2] <= 0x4503c31a) {
                      if (x[3] <= 0x41b77000) sum += 3228;
                      else sum += 3504;
                    } else {
                      sum += 4010;
                    }
                  } else {
                    if (x[2] <= 0x45004da9) {
                      if (x[5] <= 0x41ef9c00) sum += 2931;
                      else sum += 2421;
                    } else {
                      if (x[2] <= 0x4506de45) sum += 3300;
                      else sum += 3663;
                    }
                  }
                }
              } else {
                if (x[2] <= 0x44ef0373) {
                  if (x[3] <= 0x41b9d400) {
                    if ((uint32_t)x[2] <= 0x449962b6u) {
                      if ((uint32_t)x[4] <= 0x436a6000u) sum += 3220;
                      else sum += 2740;
                    } else {
                      if (x[5] <= 0x419d6000) sum += 3536;
                      else sum += 3063;
                    }
                  } else {
                    if (x[5] <= 0x41c00400) {
                      if ((uint32_t)x[2] <= 0x447388a9u) sum += 3173;
                      else sum += 3701;
                    } else {
                      sum += 3094;
                    }
                  }
                } else {
                  if ((uint32_t)x[3] <= 0x41b1bc00u) {
                    if ((uint32_t)x[2] <= 0x44fbe1a2u) sum += 3289;
                    else sum += 3804;
                  } else {
                    if (x[4] <= 0x440ba600) {
                      if (x[2] <= 0x450006ff) sum += 4025;
                      else sum += 4366;
                    } else {
                      sum += 3702;
                    }
                  }
                }
              }
            }
          }
        } else {
          if (x[1] <= 0x41ff6267) {
            if ((uint32_t)x[3] <= 0x41e24c00u) {
              if (x[2] <= 0x44e29e6d) {
                if ((uint32_t)x[2] <= 0x44a7ca9du) {
                  if (x[4] <= 0x44011a00) {
                    if ((uint32_t)x[2] <= 0x4458714du) {
                      sum += 2115;
                    } else {
                      if (x[4] <= 0x43c0f800) sum += 3015;
                      else sum += 2668;
                    }
                  } else {
                    if (x[4] <= 0x44202800) {
                      if (x[3] <= 0x41d64c00) sum += 2202;
                      else sum += 2538;
                    } else {
                      sum += 1826;
                    }
                  }
                } else {
                  if (x[4] <= 0x44273000) {
                    if (x[2] <= 0x44c6d038) {
                      if ((uint32_t)x[0] <= 0x3faa6b80u) sum += 3397;
                      else sum += 2956;
                    } else {
                      if ((uint32_t)x[0] <= 0x3fd3240au) sum += 3743;
                      else sum += 3160;
                    }
                  } else {
                    if (x[3] <= 0x41d8f800) {
                      if ((uint32_t)x[0] <= 0x3fc30aa4u) sum += 2994;
                      else sum += 2535;
                    } else {
                      if ((uint32_t)x[0] <= 0x3fd91399u) sum += 3260;
                      else sum += 2783;
                    }
                  }
                }
              } else {
                if (x[4] <= 0x44467000) {
                  if (x[1] <= 0x41deec48) {
                    if (x[3] <= 0x41d4a000) {
                      if (x[0] <= 0x3ff19c22) sum += 3439;
                      else sum += 3178;
                    } else {
                      sum += 3688;
                    }
                  } else {
                    sum += 3905;
                  }
                } else {
                  if ((uint32_t)x[1] <= 0x419efa9fu) {
                    if (x[3] <= 0x41d21c00) sum += 2778;
                    else sum += 2912;
                  } else {
                    if ((uint32_t)x[5] <= 0x41d9b000u) sum += 3575;
                    else sum += 3046;
                  }
                }
              }
            } else {
              if (x[2] <= 0x44bd5c8e) {
                if ((uint32_t)x[1] <= 0x4154fbebu) {
                  if (x[5] <= 0x41faa800) {
                    if ((uint32_t)x[2] <= 0x44860cefu) {
                      if (x[3] <= 0x42016e00) sum += 2458;
                      else sum += 3159;
                    } else {
                      if ((uint32_t)x[4] <= 0x43cf6c00u) sum += 3683;
                      else sum += 3171;
                    }
                  } else {
                    sum += 2569;
                  }
                } else {
                  if (x[3] <= 0x42047c00) {
                    if (x[4] <= 0x43f42400) {
                      if (x[2] <= 0x449d4e97) sum += 3326;
                      else sum += 3844;
                    } else {
                      if (x[3] <= 0x41fcac00) sum += 3047;
                      else sum += 3378;
                    }
                  } else {
                    if ((uint32_t)x[2] <= 0x447557b4u) {
                      if (x[4] <= 0x438f5c00) sum += 3505;
                      else sum += 2852;
                    } else {
                      if (x[5] <= 0x41d96400) sum += 3999;
                      else sum += 3483;
                    }
                  }
                }
              } else {
                if ((uint32_t)x[4] <= 0x4417c200u) {
                  if (x[1] <= 0x41eb0e1b) {
                    if (x[5] <= 0x41d3fc00) {
                      if ((uint32_t)x[3] <= 0x41f7e800u) sum += 4045;
                      else sum += 4469;
                    } else {
                      if (x[2] <= 0x44e062e1) sum += 3832;
                      else sum += 4230;
                    }
                  } else {
                    if (x[2] <= 0x44d8c962) {
                      if ((uint32_t)x[3] <= 0x42051a00u) sum += 4046;
                      else sum += 4675;
                    } else {
                      sum += 5061;
                    }
                  }
                } else {
                  if (x[4] <= 0x4467d600) {
                    if ((uint32_t)x[3] <= 0x41fc1400u) {
                      if (x[2] <= 0x44e4d2d7) sum += 3440;
                      else sum += 3893;
                    } else {
                      if ((uint32_t)x[1] <= 0x4180dea8u) sum += 3694;
                      else sum += 4151;
                    }
                  } else {
                    if (x[2] <= 0x44e5716b) {
                      if (x[0] <= 0x3ff0e1bd) sum += 3276;
                      else sum += 2703;
                    } else {
                      sum += 3663;
                    }
                  }
                }
              }
            }
          } else {
            if (x[3] <= 0x41f0d800) {
              if ((uint32_t)x[1] <= 0x421c2ef5u) {
                if (x[3] <= 0x41d9f000) {
                  if ((uint32_t)x[2] <= 0x44833f91u) {
                    if (x[4] <= 0x43802000) sum += 3100;
                    else sum += 2411;
                  } else {
                    if (x[4] <= 0x44182600) {
                      if (x[2] <= 0x44ccfe23) sum += 3444;
                      else sum += 3874;
                    } else {
                      if ((uint32_t)x[2] <= 0x44dc95feu) sum += 2914;
                      else sum += 3380;
                    }
                  }
                } else {
                  if (x[2] <= 0x44e7398b) {
                    if (x[4] <= 0x44124a00) {
                      if ((uint32_t)x[2] <= 0x449dca1bu) sum += 3600;
                      else sum += 4027;
                    } else {
                      if ((uint32_t)x[2] <= 0x44ccb671u) sum += 2967;
                      else sum += 3633;
                    }
                  } else {
                    if ((uint32_t)x[4] <= 0x440ec600u) {
                      sum += 4656;
                    } else {
                      if ((uint32_t)x[3] <= 0x41e3b400u) sum += 3888;
                      else sum += 4133;
                    }
                  }
                }
              } else {
                if ((uint32_t)x[2] <= 0x44914c55u) {
                  if ((uint32_t)x[3] <= 0x41d91800u) {
                    if ((uint32_t)x[4] <= 0x435de000u) {
                      if ((uint32_t)x[2] <= 0x4463cdf7u) sum += 3510;
                      else sum += 3997;
                    } else {
                      if ((uint32_t)x[2] <= 0x4476a839u) sum += 2865;
                      else sum += 3386;
                    }
                  } else {
                    if ((uint32_t)x[5] <= 0x41652800u) {
                      if (x[2] <= 0x446cdb51) sum += 4117;
                      else sum += 4539;
                    } else {
                      if ((uint32_t)x[3] <= 0x41e2bc00u) sum += 3525;
                      else sum += 3986;
                    }
                  }
                } else {
                  if (x[3] <= 0x41da5c00) {
                    if (x[5] <= 0x41ceb400) {
                      if (x[2] <= 0x45018957) sum += 4049;
                      else sum += 4592;
                    } else {
                      sum += 3387;
                    }
                  } else {
                    if (x[2] <= 0x44d5967b) {
                      if (x[4] <= 0x43de4400) sum += 4367;
                      else sum += 3798;
                    } else {
                      if ((uint32_t)x[4] <= 0x43ed1c00u) sum += 4930;
                      else sum += 4378;
                    }
                  }
                }
              }
            } else {
              if (x[1] <= 0x4222717f) {
                if ((uint32_t)x[2] <= 0x44a96a1au) {
                  if ((uint32_t)x[4] <= 0x43934400u) {
                    if (x[2] <= 0x447bb75b) {
                      if ((uint32_t)x[3] <= 0x41fc2000u) sum += 3778;
                      else sum += 4300;
                    } else {
                      if ((uint32_t)x[3] <= 0x42030600u) sum += 4488;
                      else sum += 5190;
                    }
                  } else {
                    if ((uint32_t)x[2] <= 0x448b7496u) {
                      if ((uint32_t)x[0] <= 0x3f6967c7u) sum += 3218;
                      else sum += 3653;
                    } else {
                      if (x[4] <= 0x43dd1800) sum += 4237;
                      else sum += 3678;
                    }
                  }
                } else {
                  if (x[5] <= 0x41f42000) {
                    if ((uint32_t)x[3] <= 0x42005000u) {
                      if ((uint32_t)x[4] <= 0x43e86c00u) sum += 4767;
                      else sum += 4247;
                    } else {
                      if (x[2] <= 0x44e48f1c) sum += 4803;
                      else sum += 5402;
                    }
                  } else {
                    if (x[2] <= 0x44d68c37) sum += 3368;
                    else sum += 4271;
                  }
                }
              } else {
                if (x[2] <= 0x44ccfaef) {
                  if (x[3] <= 0x42076800) {
                    if ((uint32_t)x[4] <= 0x43467000u) {
                      sum += 5123;
                    } else {
                      if ((uint32_t)x[2] <= 0x447229b2u) sum += 3977;
                      else sum += 4600;
                    }
                  } else {
                    if (x[5] <= 0x41aa2c00) {
                      if (x[3] <= 0x420c9600) sum += 5200;
                      else sum += 5666;
                    } else {
                      sum += 4651;
                    }
                  }
                } else {
                  if ((uint32_t)x[4] <= 0x43e16400u) {
                    if (x[3] <= 0x4206e200) {
                      if ((uint32_t)x[4] <= 0x43b6d000u) sum += 5518;
                      else sum += 5218;
                    } else {
                      sum += 5859;
                    }
                  } else {
                    if ((uint32_t)x[3] <= 0x42001200u) {
                      sum += 4654;
                    } else {
                      if ((uint32_t)x[1] <= 0x422a2bdau) sum += 5042;
                      else sum += 5536;
                    }
                  }
                }
              }
            }
          }
        }
      }
    } else {
      if (x[3] <= 0x42787e00) {
        if (x[3] <= 0x423f2c00) {
          if (x[1] <= 0x41ff9d42) {
            if (x[3] <= 0x422b4a00) {
              if ((uint32_t)x[2] <= 0x448e859cu) {
                if (x[1] <= 0x41e50b7c) {
                  if ((uint32_t)x[2] <= 0x4469097eu) {
                    if (x[5] <= 0x41a29c00) {
                      if (x[1] <= 0x41b91b4f) sum += 3565;
                      else sum += 3860;
                    } else {
                      sum += 3039;
                    }
                  } else {
                    if (x[4] <= 0x43e4e800) {
                      if (x[3] <= 0x4226aa00) sum += 4013;
                      else sum += 4556;
                    } else {
                      sum += 3160;
                    }
                  }
                } else {
                  if (x[4] <= 0x43972c00) {
                    if ((uint32_t)x[1] <= 0x41f5542eu) sum += 4910;
                    else sum += 4546;
                  } else {
                    sum += 4004;
                  }
                }
              } else {
                if (x[1] <= 0x41d675d0) {
                  if (x[3] <= 0x42238000) {
                    if (x[2] <= 0x44d751a2) {
                      if (x[4] <= 0x4421ea00) sum += 4363;
                      else sum += 3965;
                    } else {
                      if (x[1] <= 0x41be856a) sum += 4691;
                      else sum += 5265;
                    }
                  } else {
                    if (x[5] <= 0x420f7e00) {
                      if ((uint32_t)x[2] <= 0x44a5c1b3u) sum += 4507;
                      else sum += 5056;
                    } else {
                      sum += 4023;
                    }
                  }
                } else {
                  if (x[4] <= 0x440a1600) {
                    if (x[2] <= 0x44bcc9ab) {
                      if ((uint32_t)x[4] <= 0x43ab7c00u) sum += 5605;
                      else sum += 4787;
                    } else {
                      if (x[4] <= 0x43f35c00) sum += 6035;
                      else sum += 5215;
                    }
                  } else {
                    if ((uint32_t)x[2] <= 0x44cc5cf9u) {
                      if ((uint32_t)x[4] <= 0x44218600u) sum += 4535;
                      else sum += 4188;
                    } else {
                      if ((uint32_t)x[3] <= 0x42179000u) sum += 4591;
                      else sum += 5069;
                    }
                  }
                }
              }
            } else {
              if ((uint32_t)x[1] <= 0x419e5decu) {
                if (x[2] <= 0x44ba2c99) {
                  if ((uint32_t)x[2] <= 0x4468209eu) {
                    if (x[5] <= 0x41a7d800) sum += 4280;
                    else sum += 3477;
                  } else {
                    if (x[4] <= 0x43fe4c00) {
                      if (x[2] <= 0x44967dab) sum += 4511;
                      else sum += 4962;
                    } else {
                      if (x[4] <= 0x441f6000) sum += 4265;
                      else sum += 3946;
                    }
                  }
                } else {
                  if (x[4] <= 0x44519200) {
                    if (x[2] <= 0x44d0cbd6) {
                      if (x[0] <= 0x3ff1bdab) sum += 5346;
                      else sum += 4453;
                    } else {
                      sum += 5721;
                    }
                  } else {
                    sum += 4157;
                  }
                }
              } else {
                if (x[2] <= 0x44ae5d31) {
                  if (x[4] <= 0x43bcac00) {
                    if (x[2] <= 0x44843d5f) {
                      if (x[3] <= 0x42364400) sum += 4610;
                      else sum += 5309;
                    } else {
                      if (x[1] <= 0x41e54417) sum += 6072;
                      else sum += 5577;
                    }
                  } else {
                    if ((uint32_t)x[2] <= 0x4489fac9u) {
                      sum += 3948;
                    } else {
                      if (x[0] <= 0x3fbff474) sum += 5030;
                      else sum += 4222;
                    }
                  }
                } else {
                  if ((uint32_t)x[4] <= 0x440ec600u) {
                    if (x[3] <= 0x4237e200) {
                      if (x[1] <= 0x41e6e223) sum += 5722;
                      else sum += 6256;
                    } else {
                      sum += 6335;
                    }
                  } else {
                    if ((uint32_t)x[2] <= 0x44c9e32du) {
                      if (x[0] <= 0x3fe2b1cd) sum += 4992;
                      else sum += 4563;
                    } else {
                      if (x[4] <= 0x443bb200) sum += 5719;
                      else sum += 4991;
                    }
                  }
                }
              }
            }
          } else {
            if (x[3] <= 0x422d7e00) {
              if ((uint32_t)x[2] <= 0x449206edu) {
                if (x[1] <= 0x421ddf61) {
                  if (x[2] <= 0x4477e131) {
                    if (x[4] <= 0x43908800) {
                      if (x[0] <= 0x3f51b537) sum += 4682;
                      else sum += 4101;
                    } else {
                      sum += 3687;
                    }
                  } else {
                    if ((uint32_t)x[4] <= 0x43998400u) {
                      sum += 5428;
                    } else {
                      if ((uint32_t)x[3] <= 0x421d9000u) sum += 4256;
                      else sum += 4759;
                    }
                  }
                } else {
                  if (x[4] <= 0x43921800) {
                    if (x[2] <= 0x447294a9) {
                      if (x[3] <= 0x42210800) sum += 4781;
                      else sum += 5490;
                    } else {
                      if (x[3] <= 0x42200000) sum += 5600;
                      else sum += 6091;
                    }
                  } else {
                    sum += 4742;
                  }
                }
              } else {
                if (x[1] <= 0x421ccad9) {
                  if ((uint32_t)x[3] <= 0x42181e00u) {
                    if (x[4] <= 0x440e6200) {
                      if (x[2] <= 0x44c130ca) sum += 5009;
                      else sum += 5556;
                    } else {
                      if ((uint32_t)x[2] <= 0x44d26d4eu) sum += 4235;
                      else sum += 4873;
                    }
                  } else {
                    if (x[2] <= 0x44c59758) {
                      if (x[4] <= 0x43f3c000) sum += 5678;
                      else sum += 4921;
                    } else {
                      if (x[0] <= 0x3ff6403b) sum += 6113;
                      else sum += 5420;
                    }
                  }
                } else {
                  if ((uint32_t)x[3] <= 0x4219dc00u) {
                    if ((uint32_t)x[4] <= 0x43b73400u) {
                      if ((uint32_t)x[5] <= 0x41953800u) sum += 6388;
                      else sum += 5884;
                    } else {
                      if (x[2] <= 0x44d57e88) sum += 5215;
                      else sum += 6001;
                    }
                  } else {
                    if (x[2] <= 0x44bc2234) {
                      if (x[5] <= 0x41ad2000) sum += 6227;
                      else sum += 5689;
                    } else {
                      if (x[4] <= 0x43d86800) sum += 6839;
                      else sum += 6130;
                    }
                  }
                }
              }
            } else {
              if (x[1] <= 0x421eb683) {
                if ((uint32_t)x[2] <= 0x448b7d1bu) {
                  if ((uint32_t)x[5] <= 0x417a9800u) {
                    sum += 6022;
                  } else {
                    if ((uint32_t)x[2] <= 0x4455cc8fu) {
                      sum += 4797;
                    } else {
                      if (x[4] <= 0x439a4c00) sum += 5600;
                      else sum += 4845;
                    }
                  }
                } else {
                  if (x[5] <= 0x41d09800) {
                    if (x[5] <= 0x41bd9400) {
                      if (x[2] <= 0x44bb9aaa) sum += 6545;
                      else sum += 7041;
                    } else {
                      if (x[4] <= 0x43dac000) sum += 6468;
                      else sum += 6032;
                    }
                  } else {
                    if ((uint32_t)x[0] <= 0x3fc6adf9u) {
                      sum += 5093;
                    } else {
                      if (x[5] <= 0x42051a00) sum += 6143;
                      else sum += 5173;
                    }
                  }
                }
              } else {
                if (x[5] <= 0x41d94000) {
                  if ((uint32_t)x[2] <= 0x4499e176u) {
                    if (x[4] <= 0x4390ec00) {
                      if ((uint32_t)x[2] <= 0x445780b9u) sum += 6209;
                      else sum += 6921;
                    } else {
                      sum += 5766;
                    }
                  } else {
                    if (x[2] <= 0x44d11137) {
                      if (x[4] <= 0x43c6d400) sum += 7254;
                      else sum += 6576;
                    } else {
                      sum += 7677;
                    }
                  }
                } else {
                  sum += 5804;
                }
              }
            }
          }
        } else {
          if (x[1] <= 0x42071a01) {
            if (x[3] <= 0x425a3a00) {
              if (x[1] <= 0x41e005d3) {
                if ((uint32_t)x[2] <= 0x4497ee9eu) {
                  if (x[4] <= 0x43f2f800) {
                    if (x[2] <= 0x44878ff2) {
                      if ((uint32_t)x[4] <= 0x43853400u) sum += 5357;
                      else sum += 4765;
                    } else {
                      if (x[0] <= 0x3fa849e6) sum += 5968;
                      else sum += 5206;
                    }
                  } else {
                    sum += 4291;
                  }
                } else {
                  if (x[5] <= 0x421fce00) {
                    if (x[2] <= 0x44cafd48) {
                      if ((uint32_t)x[4] <= 0x43e48400u) sum += 6266;
                      else sum += 5489;
                    } else {
                      if ((uint32_t)x[3] <= 0x4247e400u) sum += 5699;
                      else sum += 6689;
                    }
                  } else {
                    sum += 4750;
                  }
                }
              } else {
                if ((uint32_t)x[2] <= 0x44544254u) {
                  sum += 5013;
                } else {
                  if (x[4] <= 0x43ffdc00) {
                    if ((uint32_t)x[2] <= 0x448855e8u) {
                      if ((uint32_t)x[4] <= 0x4389e400u) sum += 6309;
                      else sum += 5593;
                    } else {
                      if (x[5] <= 0x41d53400) sum += 7069;
                      else sum += 6242;
                    }
                  } else {
                    if ((uint32_t)x[2] <= 0x44b511d7u) {
                      sum += 5270;
                    } else {
                      if ((uint32_t)x[4] <= 0x441ae200u) sum += 6412;
                      else sum += 5976;
                    }
                  }
                }
              }
            } else {
              if ((uint32_t)x[2] <= 0x448afd31u) {
                if ((uint32_t)x[1] <= 0x41a7d76eu) {
                  if ((uint32_t)x[5] <= 0x41a48c00u) {
                    if (x[2] <= 0x444f0e96) sum += 5410;
                    else sum += 6126;
                  } else {
                    if ((uint32_t)x[1] <= 0x4163f65au) {
                      sum += 4677;
                    } else {
                      if (x[2] <= 0x447c5166) sum += 4922;
                      else sum += 5476;
                    }
                  }
                } else {
                  if (x[4] <= 0x43a1b800) {
                    if ((uint32_t)x[2] <= 0x445ba91du) {
                      if ((uint32_t)x[2] <= 0x4438fb29u) sum += 5520;
                      else sum += 6095;
                    } else {
                      if (x[3] <= 0x426c7a00) sum += 6618;
                      else sum += 7163;
                    }
                  } else {
                    if (x[3] <= 0x42695200) sum += 4922;
                    else sum += 6314;
                  }
                }
              } else {
                if (x[1] <= 0x41cc5e9b) {
                  if (x[5] <= 0x42159600) {
                    if (x[2] <= 0x44b2025c) {
                      if ((uint32_t)x[4] <= 0x43cd1400u) sum += 6916;
                      else sum += 6055;
                    } else {
                      if ((uint32_t)x[3] <= 0x42667800u) sum += 6423;
                      else sum += 7199;
                    }
                  } else {
                    if ((uint32_t)x[2] <= 0x44b6c886u) sum += 5246;
                    else sum += 6143;
                  }
                } else {
                  if (x[4] <= 0x440ca000) {
                    if ((uint32_t)x[2] <= 0x449db62bu) {
                      if ((uint32_t)x[4] <= 0x43bc4800u) sum += 7762;
                      else sum += 6447;
                    } else {
                      if ((uint32_t)x[3] <= 0x4263dc00u) sum += 7418;
                      else sum += 8005;
                    }
                  } else {
                    if (x[2] <= 0x44c6666e) {
                      if (x[1] <= 0x41ef8bd3) sum += 6726;
                      else sum += 5886;
                    } else {
                      sum += 7549;
                    }
                  }
                }
              }
            }
          } else {
            if ((uint32_t)x[3] <= 0x42543000u) {
              if ((uint32_t)x[1] <= 0x421c80f0u) {
                if ((uint32_t)x[2] <= 0x4496a78fu) {
                  if (x[5] <= 0x41a13400) {
                    if ((uint32_t)x[2] <= 0x4452c84fu) sum += 5655;
                    else sum += 6529;
                  } else {
                    sum += 5301;
                  }
                } else {
                  if (x[4] <= 0x43e22c00) {
                    if ((uint32_t)x[1] <= 0x42148da3u) {
                      if ((uint32_t)x[2] <= 0x44a87e6au) sum += 6522;
                      else sum += 7392;
                    } else {
                      if (x[5] <= 0x41b65c00) sum += 8169;
                      else sum += 7358;
                    }
                  } else {
                    if (x[2] <= 0x44c4d969) {
                      if ((uint32_t)x[0] <= 0x3fdc86dbu) sum += 6357;
                      else sum += 5694;
                    } else {
                      sum += 7046;
                    }
                  }
                }
              } else {
                if (x[2] <= 0x44a8a579) {
                  if ((uint32_t)x[2] <= 0x444b1d16u) {
                    sum += 6593;
                  } else {
                    if (x[4] <= 0x439b1400) {
                      if ((uint32_t)x[4] <= 0x4344e000u) sum += 7875;
                      else sum += 7369;
                    } else {
                      if ((uint32_t)x[5] <= 0x41ace800u) sum += 6459;
                      else sum += 7029;
                    }
                  }
                } else {
                  if ((uint32_t)x[4] <= 0x439efc00u) {
                    sum += 8737;
                  } else {
                    if (x[2] <= 0x44d14a1d) {
                      if (x[4] <= 0x43ed1c00) sum += 7679;
                      else sum += 6871;
                    } else {
                      sum += 8479;
                    }
                  }
                }
              }
            } else {
              if ((uint32_t)x[2] <= 0x44928816u) {
                if (x[1] <= 0x42203de3) {
                  if (x[5] <= 0x41a42c00) {
                    if ((uint32_t)x[2] <= 0x4434a0b5u) {
                      sum += 6580;
                    } else {
                      if (x[2] <= 0x446d27bf) sum += 7355;
                      else sum += 7915;
                    }
                  } else {
                    if (x[0] <= 0x3fa46709) sum += 6055;
                    else sum += 7068;
                  }
                } else {
                  if ((uint32_t)x[3] <= 0x42640800u) {
                    if (x[4] <= 0x436cb800) {
                      if ((uint32_t)x[2] <= 0x4456d27eu) sum += 7239;
                      else sum += 8066;
                    } else {
                      sum += 6948;
                    }
                  } else {
                    if ((uint32_t)x[2] <= 0x4448045cu) {
                      sum += 7734;
                    } else {
                      if (x[5] <= 0x419b3800) sum += 9042;
                      else sum += 7983;
                    }
                  }
                }
              } else {
                if ((uint32_t)x[4] <= 0x43bbe400u) {
                  if (x[3] <= 0x4269a000) {
                    if (x[2] <= 0x44b3ebc3) {
                      if (x[3] <= 0x42638e00) sum += 8597;
                      else sum += 7742;
                    } else {
                      sum += 9059;
                    }
                  } else {
                    if (x[2] <= 0x44b1b9ad) {
                      if ((uint32_t)x[0] <= 0x3fc75458u) sum += 9435;
                      else sum += 8810;
                    } else {
                      sum += 10155;
                    }
                  }
                } else {
                  if (x[2] <= 0x44ca1fd6) {
                    if (x[4] <= 0x43e61400) {
                      if ((uint32_t)x[3] <= 0x425dfc00u) sum += 7393;
                      else sum += 8194;
                    } else {
                      if (x[3] <= 0x4266a000) sum += 6897;
                      else sum += 7809;
                    }
                  } else {
                    sum += 8758;
                  }
                }
              }
            }
          }
        }
      } else {
        if (x[1] <= 0x41fdcb17) {
          if (x[3] <= 0x42a26700) {
            if ((uint32_t)x[2] <= 0x44869950u) {
              if (x[3] <= 0x42908c00) {
                if ((uint32_t)x[1] <= 0x419ce1fbu) {
                  if ((uint32_t)x[3] <= 0x42865400u) {
                    if (x[2] <= 0x44620db4) sum += 5885;
                    else sum += 6532;
                  } else {
                    if ((uint32_t)x[3] <= 0x428a1500u) sum += 4970;
                    else sum += 5895;
                  }
                } else {
                  if ((uint32_t)x[2] <= 0x4458cf31u) {
                    if (x[5] <= 0x4197dc00) {
                      if ((uint32_t)x[1] <= 0x41d35cc7u) sum += 6315;
                      else sum += 6909;
                    } else {
                      sum += 5898;
                    }
                  } else {
                    if ((uint32_t)x[5] <= 0x41a4ec00u) {
                      sum += 7965;
                    } else {
                      if (x[5] <= 0x41d18000) sum += 6838;
                      else sum += 5800;
                    }
                  }
                }
              } else {
                if (x[1] <= 0x41caab1f) {
                  if ((uint32_t)x[2] <= 0x44418c57u) {
                    if ((uint32_t)x[5] <= 0x41854400u) sum += 6951;
                    else sum += 6024;
                  } else {
                    if (x[5] <= 0x41c37c00) {
                      if (x[3] <= 0x429c3a00) sum += 7263;
                      else sum += 8127;
                    } else {
                      sum += 6613;
                    }
                  }
                } else {
                  if ((uint32_t)x[2] <= 0x444ccb0au) {
                    if (x[4] <= 0x43635800) sum += 7677;
                    else sum += 7289;
                  } else {
                    if (x[5] <= 0x41b32000) sum += 8975;
                    else sum += 7420;
                  }
                }
              }
            } else {
              if (x[3] <= 0x42934000) {
                if ((uint32_t)x[4] <= 0x43fcbc00u) {
                  if (x[2] <= 0x44adc370) {
                    if (x[3] <= 0x428b0900) {
                      if (x[1] <= 0x41e3576f) sum += 7406;
                      else sum += 8240;
                    } else {
                      if ((uint32_t)x[4] <= 0x43cb8400u) sum += 8808;
                      else sum += 7990;
                    }
                  } else {
                    if ((uint32_t)x[4] <= 0x43e9fc00u) sum += 9822;
                    else sum += 8737;
                  }
                } else {
                  if (x[2] <= 0x44b1de1b) {
                    if ((uint32_t)x[2] <= 0x44a14fadu) {
                      if (x[3] <= 0x428acb00) sum += 5554;
                      else sum += 6579;
                    } else {
                      if (x[4] <= 0x44244200) sum += 7223;
                      else sum += 6044;
                    }
                  } else {
                    if ((uint32_t)x[4] <= 0x4408ea00u) {
                      sum += 8755;
                    } else {
                      if (x[2] <= 0x44c333b1) sum += 7338;
                      else sum += 8456;
                    }
                  }
                }
              } else {
                if ((uint32_t)x[1] <= 0x41648456u) {
                  if ((uint32_t)x[0] <= 0x3fda4dceu) sum += 6785;
                  else sum += 8005;
                } else {
                  if (x[4] <= 0x441ab000) {
                    if (x[2] <= 0x44a98ff5) {
                      if (x[5] <= 0x42038400) sum += 9118;
                      else sum += 8002;
                    } else {
                      if (x[1] <= 0x41d4b9e3) sum += 9829;
                      else sum += 10822;
                    }
                  } else {
                    sum += 7801;
                  }
                }
              }
            }
          } else {
            if ((uint32_t)x[2] <= 0x4483273cu) {
              if (x[1] <= 0x41b9307d) {
                if ((uint32_t)x[2] <= 0x44209f39u) {
                  sum += 6297;
                } else {
                  if (x[5] <= 0x41e2f400) {
                    if (x[2] <= 0x4460c7b4) {
                      if (x[5] <= 0x41b7e000) sum += 8106;
                      else sum += 6774;
                    } else {
                      if ((uint32_t)x[4] <= 0x439efc00u) sum += 9887;
                      else sum += 8276;
                    }
                  } else {
                    sum += 6740;
                  }
                }
              } else {
                if (x[3] <= 0x42bf2a00) {
                  if (x[4] <= 0x43a3ac00) {
                    if (x[2] <= 0x445df9ca) {
                      if (x[4] <= 0x43716800) sum += 9187;
                      else sum += 7938;
                    } else {
                      if (x[0] <= 0x3fa3752e) sum += 10312;
                      else sum += 9350;
                    }
                  } else {
                    sum += 7761;
                  }
                } else {
                  if (x[1] <= 0x41de5d80) sum += 9454;
                  else sum += 10170;
                }
              }
            } else {
              if (x[1] <= 0x41d1dadd) {
                if ((uint32_t)x[3] <= 0x42b0b600u) {
                  if (x[2] <= 0x44a82b7b) {
                    if ((uint32_t)x[4] <= 0x43e48400u) {
                      if (x[2] <= 0x44921c75) sum += 8989;
                      else sum += 10079;
                    } else {
                      if (x[4] <= 0x4409b200) sum += 8385;
                      else sum += 7469;
                    }
                  } else {
                    if (x[5] <= 0x421a9000) {
                      if ((uint32_t)x[3] <= 0x42a97600u) sum += 9433;
                      else sum += 9923;
                    } else {
                      sum += 8880;
                    }
                  }
                } else {
                  if ((uint32_t)x[4] <= 0x43c60c00u) {
                    sum += 11367;
                  } else {
                    if (x[2] <= 0x44a9780b) {
                      if (x[5] <= 0x420a2c00) sum += 9807;
                      else sum += 8622;
                    } else {
                      if (x[4] <= 0x44111e00) sum += 11139;
                      else sum += 10313;
                    }
                  }
                }
              } else {
                if (x[2] <= 0x44b1027c) {
                  if (x[4] <= 0x43ee4800) {
                    if ((uint32_t)x[1] <= 0x41e1a556u) {
                      sum += 10113;
                    } else {
                      if (x[3] <= 0x42b99600) sum += 10995;
                      else sum += 11876;
                    }
                  } else {
                    if ((uint32_t)x[2] <= 0x44a733bdu) sum += 9085;
                    else sum += 9675;
                  }
                } else {
                  sum += 12263;
                }
              }
            }
          }
        } else {
          if (x[3] <= 0x42a22b00) {
            if (x[3] <= 0x42911f00) {
              if (x[1] <= 0x421cc997) {
                if ((uint32_t)x[2] <= 0x44544bf0u) {
                  if (x[1] <= 0x4211e576) {
                    if (x[4] <= 0x435ac000) sum += 7298;
                    else sum += 6402;
                  } else {
                    sum += 7832;
                  }
                } else {
                  if (x[2] <= 0x44ab8694) {
                    if (x[4] <= 0x43a92400) {
                      if ((uint32_t)x[4] <= 0x43761800u) sum += 9486;
                      else sum += 8698;
                    } else {
                      if ((uint32_t)x[2] <= 0x4496e9f1u) sum += 7546;
                      else sum += 8463;
                    }
                  } else {
                    if ((uint32_t)x[4] <= 0x43dbec00u) {
                      if (x[3] <= 0x42891a00) sum += 9481;
                      else sum += 10397;
                    } else {
                      if ((uint32_t)x[3] <= 0x42819500u) sum += 8128;
                      else sum += 9186;
                    }
                  }
                }
              } else {
                if (x[2] <= 0x44a46b08) {
                  if ((uint32_t)x[3] <= 0x42854e00u) {
                    if (x[5] <= 0x41c77400) {
                      if ((uint32_t)x[2] <= 0x445c31c0u) sum += 8386;
                      else sum += 9167;
                    } else {
                      sum += 7648;
                    }
                  } else {
                    if (x[4] <= 0x43947000) {
                      if (x[2] <= 0x447f87bb) sum += 9461;
                      else sum += 10711;
                    } else {
                      if (x[2] <= 0x44981d39) sum += 8528;
                      else sum += 9962;
                    }
                  }
                } else {
                  if (x[5] <= 0x41cc7000) {
                    if ((uint32_t)x[2] <= 0x44ae919cu) sum += 10307;
                    else sum += 10821;
                  } else {
                    if ((uint32_t)x[3] <= 0x42841000u) sum += 9120;
                    else sum += 10158;
                  }
                }
              }
            } else {
              if ((uint32_t)x[2] <= 0x4487b961u) {
                if (x[1] <= 0x42298892) {
                  if ((uint32_t)x[2] <= 0x445bb02au) {
                    if ((uint32_t)x[4] <= 0x432e3800u) {
                      sum += 9790;
                    } else {
                      if ((uint32_t)x[2] <= 0x44429c26u) sum += 8225;
                      else sum += 9006;
                    }
                  } else {
                    if (x[4] <= 0x43915000) {
                      if (x[2] <= 0x447714a2) sum += 9936;
                      else sum += 10784;
                    } else {
                      sum += 8737;
                    }
                  }
                } else {
                  if (x[5] <= 0x418d0800) {
                    if ((uint32_t)x[2] <= 0x44438a53u) sum += 10260;
                    else sum += 11623;
                  } else {
                    sum += 9748;
                  }
                }
              } else {
                if ((uint32_t)x[4] <= 0x43b5a400u) {
                  if ((uint32_t)x[2] <= 0x4493b63eu) {
                    if ((uint32_t)x[4] <= 0x43940c00u) {
                      sum += 11956;
                    } else {
                      if ((uint32_t)x[3] <= 0x429a4700u) sum += 9795;
                      else sum += 10677;
                    }
                  } else {
                    if (x[1] <= 0x422307d1) {
                      if (x[3] <= 0x429b1a00) sum += 11294;
                      else sum += 12190;
                    } else {
                      sum += 12506;
                    }
                  }
                } else {
                  if ((uint32_t)x[2] <= 0x44a8792eu) {
                    if (x[5] <= 0x41e10400) {
                      if (x[5] <= 0x41ca3000) sum += 9317;
                      else sum += 9809;
                    } else {
                      sum += 8415;
                    }
                  } else {
                    if (x[4] <= 0x43fbf400) {
                      if (x[2] <= 0x44b6043a) sum += 10283;
                      else sum += 11165;
                    } else {
                      sum += 9302;
                    }
                  }
                }
              }
            }
          } else {
            if (x[1] <= 0x421d2953) {
              if ((uint32_t)x[3] <= 0x42b13700u) {
                if (x[2] <= 0x448aa67b) {
                  if (x[5] <= 0x41b2b400) {
                    if (x[2] <= 0x445fca89) {
                      if (x[4] <= 0x43473800) sum += 10104;
                      else sum += 9135;
                    } else {
                      sum += 10637;
                    }
                  } else {
                    sum += 8513;
                  }
                } else {
                  if ((uint32_t)x[4] <= 0x43b5a400u) {
                    if ((uint32_t)x[3] <= 0x42a8fb00u) sum += 11355;
                    else sum += 12170;
                  } else {
                    if (x[2] <= 0x44abc1ef) sum += 10170;
                    else sum += 11469;
                  }
                }
              } else {
                if (x[2] <= 0x44a5f3ba) {
                  if ((uint32_t)x[2] <= 0x443fe32cu) {
                    if ((uint32_t)x[1] <= 0x4210f3f2u) sum += 9813;
                    else sum += 11014;
                  } else {
                    if (x[4] <= 0x43d41c00) {
                      if ((uint32_t)x[4] <= 0x43603800u) sum += 13215;
                      else sum += 11909;
                    } else {
                      sum += 10267;
                    }
                  }
                } else {
                  if ((uint32_t)x[4] <= 0x43d73c00u) sum += 14227;
                  else sum += 12365;
                }
              }
            } else {
              if (x[3] <= 0x42b23200) {
                if (x[2] <= 0x448d8941) {
                  if (x[4] <= 0x43885400) {
                    if ((uint32_t)x[2] <= 0x44460f16u) {
                      if (x[5] <= 0x415ab800) sum += 11634;
                      else sum += 10182;
                    } else {
                      if (x[4] <= 0x436d8000) sum += 12749;
                      else sum += 11673;
                    }
                  } else {
                    sum += 10402;
                  }
                } else {
                  if ((uint32_t)x[4] <= 0x439ca400u) {
                    sum += 13929;
                  } else {
                    if (x[5] <= 0x41e76c00) {
                      if ((uint32_t)x[2] <= 0x44a22b43u) sum += 11725;
                      else sum += 12975;
                    } else {
                      sum += 11011;
                    }
                  }
                }
              } else {
                if (x[2] <= 0x4494e58e) {
                  if ((uint32_t)x[2] <= 0x442e24c2u) {
                    sum += 11492;
                  } else {
                    if ((uint32_t)x[5] <= 0x41841c00u) {
                      if (x[2] <= 0x444c5368) sum += 13438;
                      else sum += 14903;
                    } else {
                      if (x[3] <= 0x42c1eb00) sum += 12320;
                      else sum += 13587;
                    }
                  }
                } else {
                  if ((uint32_t)x[4] <= 0x43ae9c00u) sum += 15234;
                  else sum += 13628;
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

static const sk_output_op muon_dt_output = {
    /* n_out */ 1,
    /* one */ 0,
    /* exp2_shift */ 0,
    /* shift */ {0, 1, 0, 8},
    /* offset */ {0, 1, 0, 0},
    /* exp2 */ {0, 0, 0, 0},
};

/* ---- The model ---- */

static const int8_t muon_dt_input_shifts[] = MUON_DT_INPUT_SHIFTS;
static const int8_t muon_dt_output_shifts[] = MUON_DT_OUTPUT_SHIFTS;

/* Sets one slot's integer from floats or from fixed point, or returns 0 to reject the row. */
SK_INLINE int muon_dt_read(const void *x, int fixed, uint32_t slot, int32_t *value)
{
    const sk_input_op *op = &muon_dt_input;
    const unsigned used = SK_USES(SK_KEY);
    const uint32_t column = slot;
    if (!fixed) return sk_encode(op, slot, used, sk_load((const float *)x + column), value);
    return sk_encode_fixed(op, slot, used, ((const int32_t *)x)[column], muon_dt_input_shifts[column], 0, value);
}

SK_INLINE int muon_dt_write(int status, const int32_t *values, int fixed, void *y)
{
    const sk_output_op *op = &muon_dt_output;
    if (!fixed) return sk_output(op, status, values, 1, (float *)y);
    return sk_output_fixed(op, status, values, 1, muon_dt_output_shifts, (int32_t *)y);
}

SK_INLINE int muon_dt_run(const void *x, int fixed, void *y, int32_t *score)
{
    int32_t input[6];
    int32_t trees1[1];
    int32_t value;
    int status;

    /* log10_energy (log10 EeV) */
    if (!muon_dt_read(x, fixed, 0, &value)) { status = 1; goto rejected; }
    input[0] = value;
    /* zenith (degrees) */
    if (!muon_dt_read(x, fixed, 1, &value)) { status = 2; goto rejected; }
    input[1] = value;
    /* distance (m) */
    if (!muon_dt_read(x, fixed, 2, &value)) { status = 3; goto rejected; }
    input[2] = value;
    /* total_signal (VEM) */
    if (!muon_dt_read(x, fixed, 3, &value)) { status = 4; goto rejected; }
    input[3] = value;
    /* risetime (ns) */
    if (!muon_dt_read(x, fixed, 4, &value)) { status = 5; goto rejected; }
    input[4] = value;
    /* area_over_peak (bins) */
    if (!muon_dt_read(x, fixed, 5, &value)) { status = 6; goto rejected; }
    input[5] = value;
    SK_PROBE(input, 6);

    sk_trees_start(&muon_dt_trees1, trees1);
    trees1[0] += muon_dt_trees1_part0(input);
    SK_PROBE(trees1, 1);

    status = muon_dt_write(0, trees1, fixed, y);
    if (score) *score = 0;
    return status;

rejected:
    if (score) *score = 0;
    return muon_dt_write(status, 0, fixed, y);
}

int muon_dt_predict(const float *x, float *y) { return muon_dt_run(x, 0, y, 0); }

int muon_dt_predict_fixed(const int32_t *x, int32_t *y) { return muon_dt_run(x, 1, y, 0); }

int muon_dt_self_test(void)
{
    /* Inputs and outputs as float bits, and the status. */
    static const struct {
        uint32_t x[MUON_DT_N_INPUTS], y[MUON_DT_N_OUTPUTS];
        int status;
    } golden[10] = {
        { {0x3F9BAA54, 0x42255037, 0x44BBB8E4, 0x40FB6000, 0x440E3000, 0x41C04000},
          {0x40694000}, 0 },
        { {0x3FA9957F, 0x41FDB135, 0x44AE5640, 0x41DE3800, 0x43C0F800, 0x41CC1000},
          {0x41644000}, 0 },
        { {0x3FC94406, 0x420C2DF8, 0x44BD18E1, 0x4231A400, 0x44172C00, 0x41CDB800},
          {0x41C47800}, 0 },
        { {0x3FD8FE38, 0x42114A27, 0x4524E1CE, 0x40E9C000, 0x437B9000, 0x412A3000},
          {0x40A52000}, 0 },
        { {0x3FE7A2F2, 0x4204C7EB, 0x450C0906, 0x40DA4000, 0x43DF7000, 0x4119E000},
          {0x407AC000}, 0 },
        { {0x3F8BCD8C, 0x42AA490C, 0x44456E06, 0x42E46404, 0x467CE89E, 0x42B0C268},
          {0x42584800}, 0 },
        { {0x401E6E47, 0xC2171E47, 0xC52C5ED0, 0x41FC25DC, 0x46846BD6, 0xC2081B69},
          {0x41299000}, 0 },
        { {0x7FC00000, 0x417A05E3, 0x4497A1C2, 0x41ED3000, 0x439F6000, 0x416B0000},
          {0x415FD000}, 0 },
        { {0x7F800000, 0x4222E1E4, 0x44A4BC39, 0x42AE6C00, 0x43D9F800, 0x41F37000},
          {0x7FC00000}, 1 },
        { {0xFF800000, 0x42165AAF, 0x446443C8, 0x414E2000, 0x438EF800, 0x415B9000},
          {0x7FC00000}, 1 },
    };
    int failures = 0;
    for (unsigned row = 0; row < sizeof golden / sizeof *golden; row++) {
        float x[MUON_DT_N_INPUTS], y[MUON_DT_N_OUTPUTS];
        int same;
        for (int i = 0; i < MUON_DT_N_INPUTS; i++) {
            sk_store(x + i, golden[row].x[i]);
            SK_FLUSH();
        }
        same = muon_dt_predict(x, y) == golden[row].status;
        for (int i = 0; i < MUON_DT_N_OUTPUTS; i++) same &= sk_load(y + i) == golden[row].y[i];
        failures += !same;
    }
    return failures;
}
