slto-knowledge:  1
counters:        cachegrind
programs:
  - name:            huffman
    family:          compression
    subject:         0x316E503F1A913ABB
    events:
      Bc:              0.0443082
      Bcm:             0.00441542
      Bi:              1.28315e-06
      Bim:             3.10663e-07
      D1mr:            0.00034087
      D1mw:            0.000106437
      DLmr:            1.781e-06
      DLmw:            3.21815e-06
      Dr:              0.320677
      Dw:              0.189749
      I1mr:            1.91708e-06
      ILmr:            1.88389e-06
    sequences:
      - speed-up:        1.064
        passes:          [ tailcallelim, div-rem-pairs, memcpyopt, instsimplify, adce, sroa, 
                           simplifycfg, align-loops-64, unroll-by-8, div-rem-pairs, loop-deletion, 
                           loop-load-elim, jump-threading, instsimplify, bdce, loop-unroll ]
      - speed-up:        1.063
        passes:          [ indvars, align-loops-64, loop-idiom, align-loops-32, loop-rotate, 
                           inline-recursion, sccp, interleave-by-4 ]
      - speed-up:        1.051
        passes:          [ aggressive-instcombine, unroll-by-4, sroa, div-rem-pairs, simplifycfg-late, 
                           loop-idiom, div-rem-pairs, instcombine ]
      - speed-up:        1.048
        passes:          [ slp-vectorizer, licm, vectorize-by-8, constraint-elimination, 
                           interleave-by-4, indvars, sroa, indvars, instcombine, loop-vectorize, 
                           memcpyopt, licm, simplifycfg-late, loop-load-elim, adce, loop-vectorize, 
                           loop-idiom, unroll-fully, dse, tailcallelim ]
      - speed-up:        1.046
        passes:          [ early-cse, slp-vectorizer, loop-deletion, indvars, unroll-by-2, 
                           div-rem-pairs, mldst-motion, simplifycfg, unroll-fully, instcombine, 
                           sccp, adce, loop-unswitch, sroa, vectorize-by-8, memcpyopt, loop-load-elim, 
                           licm, loop-vectorize, loop-unroll ]
      - speed-up:        1.045
        passes:          [ inline-recursion, unroll-by-8, instsimplify, instcombine, memcpyopt, 
                           vector-combine, instsimplify, interleave-by-4, aggressive-instcombine ]
      - speed-up:        1.035
        passes:          [ loop-rotate, inline-recursion, unroll-by-2, sroa, loop-load-elim, 
                           jump-threading, jump-threading, indvars, loop-load-elim, unroll-by-4, 
                           sroa, loop-vectorize, instsimplify, constraint-elimination ]
      - speed-up:        1.035
        passes:          [ instcombine, instsimplify, correlated-propagation, loop-load-elim, 
                           gvn, slp-vectorizer, unroll-by-4 ]
  - name:            lzss
    family:          compression
    subject:         0xCF1FB25E6CF99624
    events:
      Bc:              0.0754997
      Bcm:             0.00668519
      Bi:              1.09616e-06
      Bim:             2.75068e-07
      D1mr:            0.000880414
      D1mw:            0.000122106
      DLmr:            1.57694e-06
      DLmw:            5.36442e-06
      Dr:              0.384537
      Dw:              0.237694
      I1mr:            1.69919e-06
      ILmr:            1.66981e-06
    sequences:
      - speed-up:        1.078
        passes:          [ tailcallelim, loop-unroll, reassociate, vector-combine, instsimplify, 
                           unroll-fully, instsimplify, aggressive-instcombine, unroll-by-2, 
                           unroll-fully, gvn, interleave-by-4, simplifycfg-late, tailcallelim, 
                           correlated-propagation, loop-vectorize, instcombine ]
      - speed-up:        1.052
        passes:          [ unroll-fully, loop-vectorize, unroll-by-8, sroa, unroll-by-2, 
                           unroll-fully, unroll-fully, vectorize-by-16, align-loops-32, loop-idiom, 
                           mldst-motion, correlated-propagation, align-loops-64, simplifycfg-late ]
      - speed-up:        1.048
        passes:          [ inline-recursion, aggressive-instcombine, gvn, div-rem-pairs, 
                           aggressive-instcombine, vectorize-by-4, loop-rotate, branchless, 
                           loop-vectorize, memcpyopt, bdce, div-rem-pairs, interleave-by-4, 
                           bdce ]
      - speed-up:        1.045
        passes:          [ vector-combine, mldst-motion, gvn, memcpyopt, unroll-by-2, align-loops-32 ]
      - speed-up:        1.044
        passes:          [ mldst-motion, loop-rotate, interleave-by-4, gvn, div-rem-pairs, 
                           interleave-by-4, unroll-by-2, align-loops-32, constraint-elimination, 
                           unroll-fully, align-loops-32, loop-load-elim ]
      - speed-up:        1.043
        passes:          [ mldst-motion, correlated-propagation, constraint-elimination, 
                           div-rem-pairs, licm, loop-unswitch, early-cse, loop-idiom ]
      - speed-up:        1.04
        passes:          [ div-rem-pairs, reassociate, constraint-elimination, inline-recursion, 
                           aggressive-instcombine, align-loops-64, dse, sccp, unroll-by-8, 
                           reassociate, reassociate, bdce, align-loops-32, constraint-elimination, 
                           unroll-by-8, loop-rotate, constraint-elimination, memcpyopt, jump-threading ]
      - speed-up:        1.034
        passes:          [ unroll-fully, memcpyopt, loop-rotate, correlated-propagation, 
                           reassociate, vectorize-by-16, loop-rotate, simplifycfg-late, reassociate ]
  - name:            alignment
    family:          dynamic-programming
    subject:         0x9AAB4E7773ABE10A
    events:
      Bc:              0.0153741
      Bcm:             2.50004e-05
      Bi:              1.71502e-06
      Bim:             4.27815e-07
      D1mr:            3.25327e-06
      D1mw:            1.02017e-06
      DLmr:            2.51517e-06
      DLmw:            8.84777e-07
      Dr:              0.287718
      Dw:              0.182087
      I1mr:            2.69382e-06
      ILmr:            2.64775e-06
    sequences:
      - speed-up:        1.079
        passes:          [ interleave-by-4, unroll-by-4, interleave-by-4, branchless, reassociate, 
                           slp-vectorizer, loop-vectorize, loop-vectorize, unroll-by-4, unroll-fully, 
                           slp-vectorizer, bdce, mldst-motion ]
      - speed-up:        1.057
        passes:          [ sroa, unroll-by-2, loop-idiom, vectorize-by-4, licm, adce, loop-unroll, 
                           bdce, loop-rotate, vectorize-by-8, unroll-fully, loop-rotate, 
                           unroll-by-2, licm, reassociate ]
      - speed-up:        1.056
        passes:          [ branchless, unroll-by-2, correlated-propagation, inline-recursion, 
                           gvn, loop-deletion, loop-load-elim, branchless, early-cse, slp-vectorizer, 
                           indvars ]
      - speed-up:        1.051
        passes:          [ dse, correlated-propagation, sroa, slp-vectorizer, vectorize-by-8, 
                           interleave-by-4, unroll-by-4, mldst-motion, jump-threading, loop-vectorize, 
                           unroll-fully, loop-rotate ]
      - speed-up:        1.05
        passes:          [ aggressive-instcombine, bdce, aggressive-instcombine, unroll-by-2, 
                           bdce, indvars, reassociate, unroll-by-2, loop-unswitch, bdce, 
                           reassociate, align-loops-64, loop-rotate, early-cse, sroa, loop-idiom, 
                           indvars ]
      - speed-up:        1.047
        passes:          [ unroll-fully, bdce, instsimplify, unroll-by-2, unroll-fully, div-rem-pairs, 
                           instcombine, mldst-motion, adce, dse ]
      - speed-up:        1.042
        passes:          [ simplifycfg, correlated-propagation, loop-idiom, licm, sroa, tailcallelim, 
                           align-loops-32, unroll-fully, unroll-by-2, simplifycfg-late ]
      - speed-up:        1.039
        passes:          [ interleave-by-4, reassociate, slp-vectorizer, loop-deletion, align-loops-32, 
                           align-loops-32, instsimplify ]
  - name:            knapsack
    family:          dynamic-programming
    subject:         0xFFDB79F390B03CA4
    events:
      Bc:              0.065261
      Bcm:             3.47119e-05
      Bi:              3.64496e-07
      Bim:             9.35072e-08
      D1mr:            4.25115e-05
      D1mw:            0.00204959
      DLmr:            5.8011e-07
      DLmw:            3.97984e-06
      Dr:              0.482327
      Dw:              0.194861
      I1mr:            5.81327e-07
      ILmr:            5.70982e-07
    sequences:
      - speed-up:        1.134
        passes:          [ jump-threading, aggressive-instcombine, adce, unroll-fully, reassociate, 
                           indvars, unroll-by-8, simplifycfg-late, jump-threading, early-cse, 
                           correlated-propagation, unroll-fully, reassociate, loop-rotate ]
      - speed-up:        1.112
        passes:          [ jump-threading, sccp, unroll-by-8, tailcallelim, loop-load-elim, 
                           simplifycfg, correlated-propagation, div-rem-pairs, licm, slp-vectorizer, 
                           unroll-by-2, loop-vectorize, inline-recursion, reassociate, sroa, 
                           loop-idiom, unroll-fully, loop-unswitch, loop-deletion ]
      - speed-up:        1.11
        passes:          [ loop-deletion, gvn, loop-idiom, correlated-propagation, unroll-fully, 
                           vectorize-by-4, constraint-elimination, tailcallelim, loop-rotate, 
                           loop-unswitch, gvn, instsimplify, unroll-by-4, aggressive-instcombine, 
                           instcombine, tailcallelim, align-loops-32, inline-recursion, aggressive-instcombine ]
      - speed-up:        1.095
        passes:          [ inline-recursion, tailcallelim, aggressive-instcombine, memcpyopt, 
                           div-rem-pairs, unroll-by-8, unroll-fully, memcpyopt, align-loops-64, 
                           unroll-by-2, loop-vectorize, early-cse, branchless, jump-threading, 
                           instcombine, align-loops-64, gvn, licm, simplifycfg-late, interleave-by-4 ]
      - speed-up:        1.073
        passes:          [ licm, instsimplify, reassociate, loop-unroll, interleave-by-4, 
                           align-loops-64, align-loops-32, unroll-by-2, sccp, early-cse, 
                           jump-threading, tailcallelim, vectorize-by-8, instsimplify, early-cse, 
                           unroll-by-4 ]
      - speed-up:        1.072
        passes:          [ unroll-by-4, simplifycfg-late, gvn, div-rem-pairs, simplifycfg, 
                           unroll-by-8 ]
      - speed-up:        1.069
        passes:          [ unroll-fully, loop-load-elim, reassociate, reassociate, vectorize-by-4, 
                           early-cse, memcpyopt, loop-idiom, early-cse, correlated-propagation, 
                           indvars, unroll-by-2, jump-threading, mldst-motion, loop-vectorize, 
                           loop-unswitch, slp-vectorizer, vectorize-by-16, unroll-by-2 ]
      - speed-up:        1.057
        passes:          [ licm, unroll-by-4, reassociate, bdce, slp-vectorizer, tailcallelim, 
                           loop-unswitch, reassociate, constraint-elimination, loop-unroll, 
                           vectorize-by-16 ]
  - name:            dijkstra
    family:          graphs
    subject:         0xBB58D87E99218678
    events:
      Bc:              0.058973
      Bcm:             0.00501823
      Bi:              1.94761e-06
      Bim:             4.99637e-07
      D1mr:            0.00547721
      D1mw:            8.38772e-05
      DLmr:            2.89594e-06
      DLmw:            5.47541e-06
      Dr:              0.298475
      Dw:              0.248548
      I1mr:            3.10295e-06
      ILmr:            3.04767e-06
    sequences:
      - speed-up:        1.352
        passes:          [ unroll-by-4, indvars, loop-load-elim, branchless, adce, slp-vectorizer, 
                           instcombine, instcombine, loop-idiom ]
      - speed-up:        1.339
        passes:          [ align-loops-32, dse, branchless, slp-vectorizer, memcpyopt, slp-vectorizer, 
                           mldst-motion, memcpyopt, align-loops-64, vectorize-by-4, unroll-by-4, 
                           div-rem-pairs, unroll-by-4, unroll-by-8 ]
      - speed-up:        1.339
        passes:          [ interleave-by-4, vectorize-by-16, unroll-by-8, branchless, vectorize-by-8, 
                           sccp, unroll-by-4, mldst-motion, constraint-elimination, interleave-by-4, 
                           jump-threading, interleave-by-4, loop-unroll, sccp, vectorize-by-16, 
                           aggressive-instcombine, loop-deletion, inline-recursion ]
      - speed-up:        1.338
        passes:          [ slp-vectorizer, loop-rotate, adce, interleave-by-4, constraint-elimination, 
                           branchless, slp-vectorizer, constraint-elimination, loop-vectorize, 
                           align-loops-64, interleave-by-4, loop-idiom, inline-recursion, 
                           simplifycfg-late, unroll-by-4, tailcallelim, mldst-motion ]
      - speed-up:        1.337
        passes:          [ vectorize-by-8, unroll-by-2, loop-rotate, bdce, unroll-by-4, gvn, 
                           correlated-propagation, dse, interleave-by-4, align-loops-64, 
                           loop-unroll, branchless, reassociate, unroll-by-2 ]
      - speed-up:        1.329
        passes:          [ loop-vectorize, inline-recursion, inline-recursion, loop-vectorize, 
                           unroll-fully, aggressive-instcombine, unroll-by-4, branchless, 
                           branchless, adce, unroll-by-2, instsimplify, unroll-fully ]
      - speed-up:        1.036
        passes:          [ sccp, bdce, slp-vectorizer, sroa, unroll-by-8, vectorize-by-8, 
                           loop-unroll ]
      - speed-up:        1.027
        passes:          [ unroll-by-8, slp-vectorizer, tailcallelim, loop-deletion, align-loops-64, 
                           align-loops-32, instsimplify, bdce ]
  - name:            max-flow
    family:          graphs
    subject:         0xB9CAC94C9B5E3A24
    events:
      Bc:              0.103195
      Bcm:             0.000571201
      Bi:              1.56755e-06
      Bim:             1.10614e-07
      D1mr:            0.00132537
      D1mw:            3.77863e-05
      DLmr:            6.50068e-07
      DLmw:            8.17811e-07
      Dr:              0.282987
      Dw:              0.316034
      I1mr:            6.96258e-07
      ILmr:            6.84589e-07
    sequences:
      - speed-up:        1.178
        passes:          [ loop-load-elim, loop-unswitch, div-rem-pairs, tailcallelim, align-loops-32, 
                           correlated-propagation, dse, mldst-motion, vectorize-by-16, vectorize-by-8, 
                           vectorize-by-8, align-loops-32, dse, loop-load-elim, vectorize-by-4, 
                           correlated-propagation, unroll-by-8, indvars, instsimplify, instcombine ]
      - speed-up:        1.163
        passes:          [ loop-unroll, vectorize-by-8, sroa, memcpyopt, reassociate, vectorize-by-8, 
                           reassociate, licm, unroll-by-4, slp-vectorizer, interleave-by-4, 
                           loop-load-elim, memcpyopt, aggressive-instcombine, jump-threading, 
                           instsimplify, vector-combine, sroa, loop-unswitch ]
      - speed-up:        1.154
        passes:          [ unroll-by-4, inline-recursion, unroll-fully, reassociate, loop-vectorize, 
                           sccp, unroll-by-2, licm, early-cse ]
      - speed-up:        1.146
        passes:          [ div-rem-pairs, adce, loop-unroll, vector-combine, inline-recursion, 
                           gvn, interleave-by-4, div-rem-pairs, unroll-by-8, loop-deletion, 
                           unroll-by-2, branchless ]
      - speed-up:        1.144
        passes:          [ unroll-by-2, early-cse, loop-idiom, reassociate, jump-threading, 
                           correlated-propagation, vectorize-by-4, instsimplify, reassociate, 
                           adce, loop-load-elim, sccp, vectorize-by-16, indvars, early-cse ]
      - speed-up:        1.142
        passes:          [ memcpyopt, simplifycfg-late, simplifycfg, gvn, adce, loop-rotate, 
                           licm, unroll-by-2, early-cse, dse ]
      - speed-up:        1.142
        passes:          [ instcombine, unroll-by-2, vectorize-by-16, div-rem-pairs, vectorize-by-16, 
                           sccp, vector-combine, loop-rotate, loop-vectorize, memcpyopt, 
                           branchless, bdce, indvars, tailcallelim, vectorize-by-4, loop-idiom ]
      - speed-up:        1.131
        passes:          [ align-loops-32, unroll-by-2, simplifycfg, tailcallelim, slp-vectorizer, 
                           loop-unroll, gvn, adce, sroa, loop-rotate ]
  - name:            aes
    family:          hashing
    subject:         0x4C2B8DBE4905F7A0
    events:
      Bc:              0.025511
      Bcm:             0.00858944
      Bi:              8.49382e-07
      Bim:             2.06117e-07
      D1mr:            4.08093e-05
      D1mw:            9.54932e-07
      DLmr:            1.21133e-06
      DLmw:            8.44399e-07
      Dr:              0.418554
      Dw:              0.307369
      I1mr:            1.34134e-06
      ILmr:            1.31734e-06
    sequences:
      - speed-up:        1.108
        passes:          [ tailcallelim, vectorize-by-4, jump-threading, correlated-propagation, 
                           aggressive-instcombine, loop-rotate, loop-unswitch, jump-threading, 
                           loop-load-elim, adce, vectorize-by-8, instcombine, indvars, instcombine, 
                           vectorize-by-4, vectorize-by-16, vectorize-by-16, unroll-fully ]
      - speed-up:        1.086
        passes:          [ inline-recursion, vectorize-by-4, dse, unroll-by-8, branchless, 
                           simplifycfg, sroa, jump-threading, branchless, align-loops-64, 
                           bdce ]
      - speed-up:        1.08
        passes:          [ simplifycfg-late, sroa, align-loops-32, vectorize-by-16, licm, 
                           unroll-by-8, instsimplify ]
      - speed-up:        1.076
        passes:          [ slp-vectorizer, gvn, aggressive-instcombine, instsimplify, vectorize-by-8, 
                           constraint-elimination, inline-recursion, loop-deletion, mldst-motion, 
                           slp-vectorizer, vectorize-by-4, unroll-by-8, jump-threading, align-loops-32, 
                           sccp, constraint-elimination, correlated-propagation, simplifycfg-late ]
      - speed-up:        1.075
        passes:          [ interleave-by-4, adce, inline-recursion, tailcallelim, unroll-by-8, 
                           sroa, loop-vectorize, sccp, memcpyopt, align-loops-32, loop-vectorize, 
                           unroll-by-8 ]
      - speed-up:        1.07
        passes:          [ loop-deletion, aggressive-instcombine, unroll-by-8, reassociate, 
                           simplifycfg-late, unroll-by-8 ]
      - speed-up:        1.069
        passes:          [ align-loops-32, instsimplify, align-loops-32, unroll-by-2, vectorize-by-8, 
                           indvars, div-rem-pairs, loop-unroll, instsimplify, loop-unroll, 
                           instcombine, align-loops-32, jump-threading ]
      - speed-up:        1.065
        passes:          [ branchless, loop-vectorize, instcombine, loop-load-elim, unroll-by-8, 
                           vectorize-by-4, loop-idiom, loop-load-elim, sccp, dse, branchless, 
                           branchless, interleave-by-4, loop-vectorize ]
  - name:            sha1
    family:          hashing
    subject:         0x351E31BA664D50E2
    events:
      Bc:              0.0575918
      Bcm:             0.000769577
      Bi:              2.7548e-06
      Bim:             1.91758e-07
      D1mr:            1.46806e-06
      D1mw:            4.98404e-07
      DLmr:            1.12089e-06
      DLmw:            4.64982e-07
      Dr:              0.351754
      Dw:              0.279723
      I1mr:            1.20402e-06
      ILmr:            1.18313e-06
    sequences:
      - speed-up:        1.478
        passes:          [ loop-rotate, loop-deletion, loop-deletion, align-loops-64, unroll-fully, 
                           instcombine, adce, inline-recursion, loop-unswitch ]
      - speed-up:        1.473
        passes:          [ unroll-fully, loop-unswitch, loop-unswitch, loop-idiom, unroll-fully, 
                           loop-rotate, inline-recursion, loop-unroll, loop-vectorize, unroll-by-4, 
                           sccp, loop-load-elim, loop-deletion, licm, unroll-by-8, loop-rotate, 
                           vectorize-by-4, simplifycfg ]
      - speed-up:        1.299
        passes:          [ vectorize-by-4, slp-vectorizer, loop-unswitch, constraint-elimination, 
                           reassociate, loop-vectorize, vectorize-by-4, unroll-fully, unroll-by-2, 
                           unroll-fully, licm, reassociate, jump-threading, reassociate, 
                           interleave-by-4, align-loops-64 ]
      - speed-up:        1.268
        passes:          [ bdce, loop-idiom, correlated-propagation, align-loops-64, unroll-fully, 
                           memcpyopt, loop-vectorize, loop-deletion, gvn, align-loops-32, 
                           sccp, div-rem-pairs, interleave-by-4, instcombine ]
      - speed-up:        1.2
        passes:          [ loop-deletion, loop-unroll, interleave-by-4, loop-idiom, simplifycfg-late, 
                           adce, unroll-fully, align-loops-64, loop-deletion, div-rem-pairs, 
                           loop-unswitch, vectorize-by-8, vectorize-by-16, unroll-by-2, unroll-by-4, 
                           unroll-by-8, tailcallelim, constraint-elimination ]
      - speed-up:        1.187
        passes:          [ instcombine, early-cse, adce, loop-vectorize, interleave-by-4, 
                           unroll-fully, correlated-propagation, jump-threading, dse, unroll-fully, 
                           vectorize-by-16, correlated-propagation, reassociate, loop-rotate ]
      - speed-up:        1.178
        passes:          [ interleave-by-4, simplifycfg-late, constraint-elimination, div-rem-pairs, 
                           constraint-elimination, unroll-by-8, unroll-fully, unroll-by-2, 
                           constraint-elimination, loop-load-elim, indvars, indvars, adce ]
      - speed-up:        1.177
        passes:          [ div-rem-pairs, instsimplify, tailcallelim, instsimplify, unroll-by-8, 
                           unroll-by-8, jump-threading, branchless, vectorize-by-8, memcpyopt, 
                           simplifycfg, sccp, memcpyopt, inline-recursion, inline-recursion, 
                           constraint-elimination ]
  - name:            connect-four
    family:          search
    subject:         0x8E5E1D92E151CC02
    events:
      Bc:              0.0570279
      Bcm:             0.00299919
      Bi:              6.96974e-07
      Bim:             1.46461e-07
      D1mr:            1.10617e-06
      D1mw:            3.10266e-07
      DLmr:            8.60137e-07
      DLmw:            2.77184e-07
      Dr:              0.347953
      Dw:              0.18778
      I1mr:            9.369e-07
      ILmr:            9.2052e-07
    sequences:
      - speed-up:        1.458
        passes:          [ adce, vector-combine, loop-unroll, correlated-propagation, tailcallelim, 
                           mldst-motion, loop-load-elim, vectorize-by-16, simplifycfg, unroll-fully, 
                           loop-unswitch, unroll-by-8 ]
      - speed-up:        1.451
        passes:          [ branchless, inline-recursion, mldst-motion, unroll-by-8, bdce, 
                           unroll-fully, dse, unroll-fully, indvars, loop-idiom, inline-recursion, 
                           dse, licm ]
      - speed-up:        1.45
        passes:          [ instsimplify, reassociate, tailcallelim, tailcallelim, licm, jump-threading, 
                           constraint-elimination, loop-deletion, simplifycfg, adce, align-loops-32, 
                           interleave-by-4, vectorize-by-16, unroll-by-8, interleave-by-4, 
                           unroll-by-2, dse, loop-vectorize, bdce, sroa ]
      - speed-up:        1.448
        passes:          [ early-cse, sroa, sroa, indvars, inline-recursion, unroll-fully, 
                           instcombine, constraint-elimination, interleave-by-4, instsimplify, 
                           unroll-by-2, unroll-by-8, align-loops-32, correlated-propagation, 
                           loop-idiom, vectorize-by-16 ]
      - speed-up:        1.414
        passes:          [ interleave-by-4, unroll-fully, loop-vectorize, simplifycfg-late, 
                           simplifycfg-late, loop-vectorize, vector-combine, inline-recursion, 
                           unroll-by-8, tailcallelim, tailcallelim, vectorize-by-4, mldst-motion, 
                           loop-unroll ]
      - speed-up:        1.404
        passes:          [ unroll-fully, indvars, instcombine, vectorize-by-8, jump-threading, 
                           loop-unroll, instsimplify, instcombine, memcpyopt, sroa, instsimplify, 
                           align-loops-32, unroll-by-4, vectorize-by-16, aggressive-instcombine, 
                           unroll-fully, loop-unswitch, vector-combine ]
      - speed-up:        1.394
        passes:          [ tailcallelim, unroll-fully, vectorize-by-4, memcpyopt, branchless, 
                           reassociate, inline-recursion, tailcallelim, loop-load-elim, jump-threading, 
                           bdce, indvars, simplifycfg-late, inline-recursion, loop-load-elim ]
      - speed-up:        1.063
        passes:          [ loop-vectorize, tailcallelim, loop-unroll, unroll-by-2, dse, aggressive-instcombine, 
                           loop-deletion, licm, simplifycfg, align-loops-64, vectorize-by-4, 
                           dse, simplifycfg, align-loops-64, adce, correlated-propagation, 
                           vectorize-by-16, unroll-fully ]
  - name:            queens
    family:          search
    subject:         0x8E92933C8C08E51B
    events:
      Bc:              0.131022
      Bcm:             0.0101422
      Bi:              1.65938e-06
      Bim:             4.25694e-07
      D1mr:            3.17378e-06
      D1mw:            8.91095e-07
      DLmr:            2.46736e-06
      DLmw:            7.9783e-07
      Dr:              0.351052
      Dw:              0.148623
      I1mr:            2.6779e-06
      ILmr:            2.62989e-06
    sequences:
      - speed-up:        1.017
        passes:          [ sroa, reassociate, aggressive-instcombine, early-cse, vectorize-by-4, 
                           licm, jump-threading, vector-combine, early-cse, loop-deletion, 
                           dse ]
      - speed-up:        1.015
        passes:          [ loop-load-elim, loop-rotate, reassociate, memcpyopt, constraint-elimination, 
                           div-rem-pairs, bdce, vectorize-by-16, indvars, div-rem-pairs, 
                           indvars ]
      - speed-up:        1.015
        passes:          [ loop-vectorize, loop-idiom, vector-combine, gvn, licm, inline-recursion, 
                           licm, mldst-motion, correlated-propagation, adce, branchless ]
      - speed-up:        1.015
        passes:          [ constraint-elimination, jump-threading, loop-unswitch, dse, sccp, 
                           simplifycfg, vectorize-by-16, simplifycfg, sccp, vector-combine ]
      - speed-up:        1.014
        passes:          [ loop-rotate, inline-recursion, constraint-elimination, loop-unswitch, 
                           adce, inline-recursion, vectorize-by-16, memcpyopt, instcombine, 
                           dse, dse, adce, constraint-elimination ]
      - speed-up:        1.013
        passes:          [ loop-deletion, loop-rotate, reassociate, correlated-propagation, 
                           loop-unroll, vectorize-by-4, reassociate, slp-vectorizer ]
      - speed-up:        1.012
        passes:          [ adce, instsimplify, instsimplify, mldst-motion, indvars, loop-deletion, 
                           vectorize-by-8, div-rem-pairs, interleave-by-4, vectorize-by-4, 
                           dse, bdce, mldst-motion, constraint-elimination, adce ]
      - speed-up:        1.012
        passes:          [ vector-combine, unroll-by-8, loop-unswitch, branchless, mldst-motion, 
                           bdce, branchless, unroll-by-4, dse, unroll-by-8, loop-unswitch, 
                           simplifycfg-late, jump-threading, simplifycfg-late, aggressive-instcombine, 
                           mldst-motion, vectorize-by-8, align-loops-32, reassociate, loop-deletion ]
  - name:            edge-detection
    family:          signal
    subject:         0x263A913B0A0BCE03
    events:
      Bc:              0.00525294
      Bcm:             2.09953e-05
      Bi:              1.22503e-06
      Bim:             3.14269e-07
      D1mr:            0.00011542
      D1mw:            7.70245e-05
      DLmr:            1.82289e-06
      DLmw:            2.22442e-06
      Dr:              0.285747
      Dw:              0.0354443
      I1mr:            1.96469e-06
      ILmr:            1.92924e-06
    sequences:
      - speed-up:        3.103
        passes:          [ vectorize-by-8, bdce, dse, vectorize-by-8, loop-unroll, unroll-by-2, 
                           align-loops-64, inline-recursion, sccp, jump-threading, align-loops-32, 
                           dse, align-loops-64, mldst-motion, simplifycfg-late ]
      - speed-up:        2.653
        passes:          [ loop-rotate, branchless, unroll-fully, memcpyopt, vectorize-by-8, 
                           reassociate, instsimplify, align-loops-64, early-cse, gvn, slp-vectorizer, 
                           loop-vectorize ]
      - speed-up:        2.381
        passes:          [ slp-vectorizer, unroll-fully, align-loops-32, div-rem-pairs, correlated-propagation, 
                           vectorize-by-8, unroll-by-2, loop-unswitch, constraint-elimination ]
      - speed-up:        2.283
        passes:          [ constraint-elimination, constraint-elimination, vectorize-by-16, 
                           vectorize-by-16, early-cse, dse, loop-unroll, mldst-motion, gvn, 
                           gvn, slp-vectorizer ]
      - speed-up:        1.722
        passes:          [ mldst-motion, loop-vectorize, loop-unroll, indvars, indvars, vectorize-by-8, 
                           interleave-by-4, branchless, dse, interleave-by-4, loop-unswitch ]
      - speed-up:        1.694
        passes:          [ vectorize-by-8, branchless, align-loops-32, early-cse, inline-recursion, 
                           gvn, tailcallelim, mldst-motion, vectorize-by-16, dse, adce, unroll-by-4, 
                           licm ]
      - speed-up:        1.683
        passes:          [ align-loops-32, jump-threading, vectorize-by-8, reassociate, loop-rotate, 
                           early-cse, loop-idiom, unroll-by-2, slp-vectorizer, memcpyopt, 
                           loop-idiom, tailcallelim ]
      - speed-up:        1.466
        passes:          [ simplifycfg-late, instcombine, sccp, vectorize-by-16, slp-vectorizer, 
                           aggressive-instcombine, slp-vectorizer, bdce, unroll-fully, unroll-by-2, 
                           dse ]
  - name:            fft
    family:          signal
    subject:         0x2F9807AACBF449CF
    events:
      Bc:              0.0262536
      Bcm:             0.000521706
      Bi:              1.03311e-06
      Bim:             1.22874e-07
      D1mr:            0.00472547
      D1mw:            5.99791e-06
      DLmr:            7.41284e-07
      DLmw:            5.77722e-07
      Dr:              0.231509
      Dw:              0.118545
      I1mr:            7.84129e-07
      ILmr:            7.71194e-07
    sequences:
      - speed-up:        1.052
        passes:          [ slp-vectorizer, unroll-by-8, loop-unroll, loop-unswitch, loop-unroll, 
                           unroll-fully, early-cse, sroa, memcpyopt ]
      - speed-up:        1.027
        passes:          [ loop-unroll, mldst-motion, unroll-fully, simplifycfg-late, simplifycfg, 
                           slp-vectorizer, slp-vectorizer, align-loops-64, early-cse, unroll-fully, 
                           sccp, jump-threading, simplifycfg-late, sroa, aggressive-instcombine ]
      - speed-up:        1.027
        passes:          [ loop-rotate, instsimplify, slp-vectorizer, inline-recursion, loop-rotate, 
                           align-loops-32, correlated-propagation, memcpyopt, inline-recursion, 
                           simplifycfg ]
  - name:            life
    family:          simulation
    subject:         0xAD3D50F886204B84
    events:
      Bc:              0.0580746
      Bcm:             0.00502546
      Bi:              1.42134e-06
      Bim:             3.64629e-07
      D1mr:            2.75963e-06
      D1mw:            1.01717e-06
      DLmr:            2.11422e-06
      DLmw:            9.49934e-07
      Dr:              0.319537
      Dw:              0.148701
      I1mr:            2.25975e-06
      ILmr:            2.2202e-06
    sequences:
      - speed-up:        1.302
        passes:          [ adce, early-cse, interleave-by-4, loop-vectorize, loop-load-elim, 
                           licm, loop-rotate, unroll-by-8, align-loops-64, loop-idiom, unroll-fully ]
      - speed-up:        1.288
        passes:          [ loop-vectorize, instsimplify, loop-deletion, correlated-propagation, 
                           licm, simplifycfg-late, loop-deletion, bdce, simplifycfg-late, 
                           unroll-by-8, loop-idiom, align-loops-64, adce, indvars, align-loops-64, 
                           vectorize-by-4, align-loops-64, vectorize-by-16, loop-rotate ]
      - speed-up:        1.264
        passes:          [ div-rem-pairs, constraint-elimination, aggressive-instcombine, 
                           mldst-motion, instcombine, unroll-by-8, unroll-by-8, instcombine, 
                           mldst-motion, vectorize-by-16, indvars, loop-load-elim, licm, 
                           instsimplify, aggressive-instcombine, dse ]
      - speed-up:        1.197
        passes:          [ branchless, tailcallelim, loop-vectorize, loop-rotate, align-loops-32, 
                           early-cse, jump-threading, vectorize-by-4, unroll-by-4, licm, 
                           bdce ]
      - speed-up:        1.191
        passes:          [ div-rem-pairs, interleave-by-4, memcpyopt, mldst-motion, align-loops-64, 
                           dse, licm, align-loops-32, unroll-by-8, vectorize-by-16, sccp, 
                           sccp, bdce, adce, bdce, unroll-by-2, jump-threading, licm, tailcallelim, 
                           loop-vectorize ]
      - speed-up:        1.169
        passes:          [ sccp, adce, tailcallelim, simplifycfg, unroll-fully, instcombine, 
                           unroll-by-4, unroll-fully, constraint-elimination ]
      - speed-up:        1.164
        passes:          [ loop-rotate, sccp, unroll-by-4, instcombine, inline-recursion, 
                           loop-idiom, instsimplify, constraint-elimination, vectorize-by-16, 
                           unroll-by-8, correlated-propagation, loop-rotate, unroll-by-8, 
                           jump-threading, unroll-fully, simplifycfg ]
      - speed-up:        1.152
        passes:          [ early-cse, tailcallelim, slp-vectorizer, mldst-motion, unroll-by-4, 
                           slp-vectorizer, mldst-motion, licm, loop-idiom, vector-combine ]
  - name:            n-body
    family:          simulation
    subject:         0x83D4031F6BD4699E
    events:
      Bc:              0.0144626
      Bcm:             0.000280975
      Bi:              1.38196e-06
      Bim:             3.54527e-07
      D1mr:            2.65626e-06
      D1mw:            7.85189e-07
      DLmr:            2.05564e-06
      DLmw:            6.75216e-07
      Dr:              0.299502
      Dw:              0.110682
      I1mr:            2.21022e-06
      ILmr:            2.171e-06
    sequences:
      - speed-up:        1.039
        passes:          [ vector-combine, loop-unswitch, align-loops-32, unroll-by-8, loop-rotate, 
                           aggressive-instcombine, memcpyopt, div-rem-pairs, licm, reassociate, 
                           licm, loop-vectorize, instcombine, align-loops-64, loop-load-elim, 
                           adce, simplifycfg-late, slp-vectorizer, branchless ]
      - speed-up:        1.017
        passes:          [ vectorize-by-8, slp-vectorizer, licm, loop-unswitch, vectorize-by-8, 
                           loop-unroll, instsimplify, simplifycfg-late, tailcallelim, loop-load-elim ]
  - name:            merge-sort
    family:          sorting
    subject:         0x1B07367A0867706
    events:
      Bc:              0.025428
      Bcm:             0.00137636
      Bi:              0.0159605
      Bim:             3.52554e-07
      D1mr:            0.00369852
      D1mw:            0.00369675
      DLmr:            1.69797e-06
      DLmw:            5.31181e-06
      Dr:              0.317741
      Dw:              0.214451
      I1mr:            1.81803e-06
      ILmr:            1.78564e-06
    sequences:
      - speed-up:        1.033
        passes:          [ dse, bdce, align-loops-32, vector-combine, early-cse, loop-idiom, 
                           slp-vectorizer, vectorize-by-8, instcombine, tailcallelim, dse ]
      - speed-up:        1.033
        passes:          [ vectorize-by-8, align-loops-32, loop-vectorize, loop-unswitch, 
                           align-loops-64, loop-load-elim, reassociate, instsimplify, align-loops-64, 
                           reassociate ]
      - speed-up:        1.028
        passes:          [ instsimplify, interleave-by-4, loop-deletion, memcpyopt, align-loops-64, 
                           reassociate, vectorize-by-4, simplifycfg-late, loop-rotate, memcpyopt ]
      - speed-up:        1.018
        passes:          [ sroa, unroll-by-2, unroll-by-8, loop-vectorize, licm, jump-threading, 
                           sccp, loop-idiom, loop-load-elim, early-cse ]
      - speed-up:        1.017
        passes:          [ interleave-by-4, early-cse, correlated-propagation, memcpyopt, 
                           memcpyopt, loop-rotate, loop-load-elim, loop-load-elim, vectorize-by-8, 
                           sccp, inline-recursion, unroll-by-2 ]
      - speed-up:        1.015
        passes:          [ loop-rotate, instsimplify, vectorize-by-8, loop-idiom, jump-threading, 
                           unroll-by-2, vectorize-by-16, unroll-fully, inline-recursion, 
                           loop-unswitch, licm, jump-threading, simplifycfg, licm ]
      - speed-up:        1.011
        passes:          [ vector-combine, loop-deletion, unroll-by-2, aggressive-instcombine, 
                           early-cse, inline-recursion, loop-vectorize, bdce ]
  - name:            quicksort
    family:          sorting
    subject:         0xCB53E619AC96BE52
    events:
      Bc:              0.069259
      Bcm:             0.0184568
      Bi:              2.65601e-06
      Bim:             6.82848e-07
      D1mr:            0.000870747
      D1mw:            0.000183413
      DLmr:            3.94928e-06
      DLmw:            5.89732e-06
      Dr:              0.344949
      Dw:              0.266451
      I1mr:            4.22124e-06
      ILmr:            4.14586e-06
    sequences:
      - speed-up:        1.03
        passes:          [ gvn, interleave-by-4, dse, vector-combine, simplifycfg-late, unroll-fully, 
                           bdce, vectorize-by-4, tailcallelim, slp-vectorizer, constraint-elimination ]
      - speed-up:        1.02
        passes:          [ tailcallelim, sccp, vectorize-by-8, memcpyopt, dse, div-rem-pairs, 
                           instcombine, reassociate, memcpyopt, loop-unswitch, licm, bdce, 
                           loop-idiom, memcpyopt, inline-recursion, indvars, interleave-by-4, 
                           unroll-fully, memcpyopt ]
      - speed-up:        1.019
        passes:          [ dse, unroll-fully, inline-recursion, align-loops-64, aggressive-instcombine, 
                           jump-threading, sccp, adce, simplifycfg, loop-vectorize, div-rem-pairs, 
                           branchless, jump-threading, indvars, branchless ]
      - speed-up:        1.014
        passes:          [ correlated-propagation, loop-unroll, interleave-by-4, correlated-propagation, 
                           loop-load-elim, tailcallelim, adce, loop-unroll, loop-unroll, 
                           dse, jump-threading, inline-recursion, loop-vectorize ]
      - speed-up:        1.013
        passes:          [ correlated-propagation, instcombine, adce, align-loops-32, loop-unroll, 
                           loop-deletion, mldst-motion, vectorize-by-4, vectorize-by-16, 
                           loop-unroll, loop-idiom, vectorize-by-16, gvn, bdce, correlated-propagation ]
      - speed-up:        1.012
        passes:          [ indvars, jump-threading, loop-unswitch, simplifycfg-late, vector-combine, 
                           aggressive-instcombine, loop-rotate ]
      - speed-up:        1.012
        passes:          [ loop-vectorize, div-rem-pairs, align-loops-64, licm, loop-vectorize, 
                           unroll-fully, correlated-propagation, align-loops-64, memcpyopt, 
                           div-rem-pairs, indvars, gvn ]
      - speed-up:        1.011
        passes:          [ adce, align-loops-32, vectorize-by-4, vector-combine, licm, sroa, 
                           simplifycfg-late, dse, align-loops-64, unroll-fully, div-rem-pairs ]
